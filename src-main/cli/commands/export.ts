import { UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { exportDocument } from '../../export/export-document.ts';
import type { ExportReport } from '../../export/plan.ts';
import { namedAmong } from '../../openapi/select.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, JsonFlag, SourceFlags } from '../flags.ts';
import { print, printJson, table, warn } from '../output.ts';
import { openSelected } from '../source-input.ts';

interface OutFlags extends JsonFlag {
  out: string;
  server?: boolean;
}

export async function exportTools(source: string, flags: SourceFlags & ConnectionFlags & OutFlags): Promise<void> {
  if (flags.out === '') throw new UsageFault('--out names no folder.');
  if (flags.clientId !== undefined) {
    throw new UsageFault(
      'Exported tools do not fetch OAuth tokens. Name a variable that holds one (--secret-env VAR).',
    );
  }
  const connection = await connectionInput(flags, () => {
    throw new UsageFault('Exported tools take secrets from the environment. Name the variable with --secret-env VAR.');
  });
  const { document, selected, selection } = await openSelected(source, flags);
  const named = namedAmong(selected, selection);
  show(exportDocument(flags.out, { document, selected, named, connection, withServer: flags.server }), flags);
}

function show(report: ExportReport, { out, server, json }: OutFlags): void {
  for (const { tool, reason } of report.skipped) warn(`Skipped ${tool}: ${reason}`);
  for (const warning of report.warnings) warn(warning);
  if (json) return printJson(report);
  const rows = report.variables.map(({ name, holds }) => [name, holds]);
  print(`Wrote ${plural(report.tools.length, 'tool')} to ${out}.\n\n${table(['ENVIRONMENT VARIABLE', 'HOLDS'], rows)}`);
  if (server) print('\nIn that folder, run "npm install". Then "node server.mjs [--allow-writes]" serves over stdio.');
}
