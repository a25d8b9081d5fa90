import { mapValues, type JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { findAgent } from '../../library/agents.ts';
import { callerFields, gatewayFields } from '../../library/gateway-format.ts';
import { reviseCaller, reviseGateway } from '../../library/gateway.ts';
import { Library } from '../../library/store.ts';
import type { JsonFlag } from '../flags.ts';
import { report, table } from '../output.ts';

type Flags = JsonFlag & Record<string, string | string[] | boolean>;

const { requestBytes, callsInFlight, approvalSeconds } = LIMITS;
const DEFAULTS: JsonObject = {
  requestBytes,
  callsInFlight,
  approvalSeconds,
  logBodies: false,
  approvesByElicitation: false,
};
const COUNTS = ['requestBytes', 'callsInFlight', 'callsPerMinute', 'approvalSeconds'];

function revisionOf({ json: _json, yes: _yes, ...flags }: Flags): JsonObject | undefined {
  if (Object.keys(flags).length === 0) return undefined;
  return mapValues(flags, (value, key) => {
    if (String(value) === 'default') return null;
    if (Array.isArray(value)) return value.flatMap((origins) => origins.split(',')).map((origin) => origin.trim());
    if (COUNTS.includes(key)) return Number(value);
    return typeof DEFAULTS[key] === 'boolean' ? value === 'on' : value;
  });
}

function show(keys: string[], settings: JsonObject, flags: JsonFlag): void {
  const values = keys.map((key) => [key, settings[key] ?? DEFAULTS[key] ?? null] as const);
  const shown = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value ?? '-');
  report(
    flags,
    { settings: Object.fromEntries(values) },
    table(
      ['SETTING', 'VALUE'],
      values.map(([key, value]) => [key, shown(value)]),
    ),
  );
}

export async function ofGateway(flags: Flags): Promise<void> {
  const [library, revision] = [new Library(), revisionOf(flags)];
  if (revision) await reviseGateway(library, revision);
  show(
    Object.keys(gatewayFields),
    library.read(({ root }) => ({ ...root.gateway })),
    flags,
  );
}

export async function ofAgent(name: string, flags: Flags): Promise<void> {
  const [library, revision] = [new Library(), revisionOf(flags)];
  if (revision) await reviseCaller(library, name, revision);
  const { gateway, agent } = library.read(({ root }) => ({ gateway: root.gateway, agent: findAgent(root, name) }));
  show(['mode', ...Object.keys(callerFields)], { ...gateway, ...agent.settings, mode: agent.mode }, flags);
}
