import { groupBy } from '../../base/collections.ts';
import { UsageFault } from '../../base/fault.ts';
import { planImport, saveImport, type ImportRequest, type Plan } from '../../library/import.ts';
import { Library } from '../../library/store.ts';
import { confirmOrFail } from '../ask.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, JsonFlag, ShapeFlags, SourceFlags } from '../flags.ts';
import { print, printJson, table, warn } from '../output.ts';
import { openSelected } from '../source-input.ts';

interface Flags extends SourceFlags, ConnectionFlags, ShapeFlags, JsonFlag {
  group?: string;
  version?: string;
  publish?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export async function importSource(source: string, flags: Flags): Promise<void> {
  if (source === '-' && flags.secretStdin)
    throw new UsageFault('Standard input can carry the document or the secret, not both.');
  const opened = await openSelected(source, flags);
  const connection = await connectionInput(flags, flags.dryRun ? async () => 'unread' : undefined);
  const { group, version, args, checkResponses, publish } = flags;
  const request: ImportRequest = { ...opened, connection, group, version, args, checkResponses, publish };
  const library = new Library();

  const isDecided = flags.yes && !flags.dryRun;
  const plan = isDecided ? await saveImport(library, request) : planImport(library, request);
  show(plan, flags);
  if (flags.dryRun) return;
  if (!isDecided) {
    await confirmOrFail(`${publish ? 'Store and publish' : 'Store'} this in ${plan.group}?`, 'Nothing was stored');
    await saveImport(library, request);
  }
  warn(
    publish
      ? `Stored and published in ${plan.group}. Next: toolrack agents add NAME --grant ${plan.group}`
      : `Stored as drafts in ${plan.group}. Next: toolrack tools publish --all --group ${plan.group}`,
  );
}

function show(plan: Plan, { json }: JsonFlag): void {
  if (json) printJson(plan);
  else {
    const rows = plan.plan.map(({ action, tool, risk, method, path, note }) => [
      action,
      tool,
      risk,
      `${method} ${path}`,
      note,
    ]);
    const counts = [...groupBy(plan.plan, ({ action }) => action)].map(([action, { length }]) => `${length} ${action}`);
    print(
      `${table(['ACTION', 'TOOL', 'RISK', 'OPERATION', 'NOTE'], rows)}\n\nGroup ${plan.group}: ${counts.join(', ')}`,
    );
    for (const auth of plan.auth) print(`Auth: ${auth}`);
    for (const { secret, origin } of plan.secrets) print(`The secret in ${secret} will be sent to ${origin}`);
  }
  for (const warning of plan.warnings) warn(warning);
}
