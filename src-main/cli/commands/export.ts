import { UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { exportDocument } from '../../export/export-document.ts';
import { exportGroup } from '../../export/export-group.ts';
import type { ExportReport } from '../../export/report.ts';
import { Library } from '../../library/store.ts';
import { namedAmong } from '../../openapi/select.ts';
import type { ArgumentShape } from '../../tools/model.ts';
import type { ConnectionInput } from '../../upstream/new-connection.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, JsonFlag, SourceFlags } from '../flags.ts';
import { print, printJson, table, warn } from '../output.ts';
import { openSelected, selectionOf } from '../source-input.ts';

interface OutFlags extends JsonFlag {
  out: string;
  server?: boolean;
}

type Flags = SourceFlags & ConnectionFlags & OutFlags & { group?: string; connection?: string; args?: ArgumentShape };

export async function exportTools(source: string | undefined, flags: Flags): Promise<void> {
  const { out, group } = flags;
  if (out === '') throw new UsageFault('--out names no folder.');
  if (source !== undefined && group === undefined) return show(await fromDocument(source, flags), flags);
  if (source === undefined && group !== undefined) return show(await fromGroup(group, flags), flags);
  throw new UsageFault('Name either a document or, with --group NAME, a group of the library.');
}

function connectionOf(flags: Flags): Promise<ConnectionInput> {
  return connectionInput(flags, () => {
    throw new UsageFault('Exported tools take secrets from the environment. Name the variable with --secret-env VAR.');
  });
}

async function fromDocument(source: string, flags: Flags): Promise<ExportReport> {
  if (flags.connection !== undefined) throw new UsageFault('--connection goes with --group.');
  const connection = await connectionOf(flags);
  const { document, selected, selection } = await openSelected(source, flags);
  const named = namedAmong(selected, selection);
  return exportDocument(flags.out, {
    document,
    selected,
    named,
    connection,
    shape: flags.args,
    withServer: flags.server,
  });
}

async function fromGroup(group: string, flags: Flags): Promise<ExportReport> {
  const { baseUrl, allowPrivate, ...rest } = await connectionOf(flags);
  if (Object.values(rest).some((value) => value !== undefined)) {
    throw new UsageFault('A group is exported with its own connection. Only --base-url and --allow-private change it.');
  }
  const { out, connection, server: withServer } = flags;
  return exportGroup(new Library(), out, {
    group,
    connection,
    selection: selectionOf(flags),
    baseUrl,
    allowPrivate,
    shape: flags.args,
    withServer,
  });
}

function show(report: ExportReport, { out, server, json }: OutFlags): void {
  for (const { tool, reason } of report.skipped) warn(`Skipped ${tool}: ${reason}`);
  for (const warning of report.warnings) warn(warning);
  if (json) return printJson(report);
  const rows = report.variables.map(({ name, holds }) => [name, holds]);
  print(`Wrote ${plural(report.tools.length, 'tool')} to ${out}.\n\n${table(['ENVIRONMENT VARIABLE', 'HOLDS'], rows)}`);
  if (server) print('\nIn that folder, run "npm install". Then "node server.mjs [--allow-writes]" serves over stdio.');
}
