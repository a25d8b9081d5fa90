import { UsageFault } from '../../base/fault.ts';
import {
  addConnection,
  listConnections,
  removeConnection,
  setConnection,
  type ConnectionOutcome,
} from '../../library/connections.ts';
import { Library } from '../../library/store.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, JsonFlag } from '../flags.ts';
import { report, table, warn } from '../output.ts';
import { secretLines } from '../review.ts';

export function list(group: string | undefined, flags: JsonFlag): void {
  const connections = listConnections(new Library(), group);
  const rows = connections.map(({ group, name, isDefault, baseUrl, command, origins, auth, secrets, headers }) => [
    group,
    isDefault && name !== 'default' ? `${name} (default)` : name,
    command ?? baseUrl ?? origins.join(', '),
    ...[auth, secrets, headers.map((header) => header.name)].map((cell) => cell.join(', ')),
  ]);
  const text = table(['GROUP', 'CONNECTION', 'ADDRESS', 'AUTH', 'SECRETS IN', 'HEADERS'], rows);
  report(flags, { connections }, rows.length > 0 ? text : 'There are no connections yet. An import makes the first.');
}

function show(outcome: ConnectionOutcome, flags: JsonFlag): void {
  const { connection, secrets, warnings } = outcome;
  const lines = secretLines({ auth: connection.auth, secrets });
  report(flags, outcome, [`Stored the connection ${connection.name} of ${connection.group}.`, ...lines].join('\n'));
  for (const warning of warnings) warn(warning);
}

export async function add(group: string, name: string, flags: ConnectionFlags & JsonFlag): Promise<void> {
  show(await addConnection(new Library(), group, name, await connectionInput(flags)), flags);
}

export async function set(
  group: string,
  name: string | undefined,
  flags: ConnectionFlags & JsonFlag & { headers: boolean; default?: boolean },
): Promise<void> {
  if (!flags.headers && flags.header) throw new UsageFault('--no-headers cannot go with --header.');
  const input = await connectionInput(flags.headers ? flags : { ...flags, header: [] });
  show(await setConnection(new Library(), group, input, { name, isDefault: flags.default, amends: true }), flags);
}

export async function remove(group: string, name: string, flags: JsonFlag): Promise<void> {
  await removeConnection(new Library(), group, name);
  report(flags, { group, removed: name }, `Removed the connection ${name} of ${group}.`);
}
