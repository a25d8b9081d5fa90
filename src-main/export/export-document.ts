import type { ApiDocument, Operation } from '../openapi/document.ts';
import { describeUnsupported } from '../openapi/select.ts';
import type { ArgumentShape } from '../tools/model.ts';
import { wordsOf } from '../tools/names.ts';
import { bindTool } from '../upstream/bound-tool.ts';
import { newConnection, type ConnectionInput } from '../upstream/new-connection.ts';
import { connectionWarnings } from '../upstream/warnings.ts';
import { allowingWrittenAddress, defaultCredentials } from './connection.ts';
import { planExport } from './plan.ts';
import type { ExportReport } from './report.ts';
import { writeExport } from './write.ts';

export interface DocumentExport {
  document: ApiDocument;
  selected: Operation[];
  /** Those of `selected` that a person asked for by name. */
  named: Operation[];
  connection: ConnectionInput;
  shape?: ArgumentShape;
  withServer?: boolean;
}

/** Reads no secret and makes no request. */
export function exportDocument(folder: string, request: DocumentExport): ExportReport {
  const { document, selected, shape = 'flat', withServer } = request;
  const { title, definitions } = document;
  const api = shortName(title);
  const supported = selected.flatMap(({ tool }) => tool ?? []);
  const common = allowingWrittenAddress(newConnection(request.connection, supported));

  const isAuthGiven = (request.connection.credentials ?? request.connection.oauth) !== undefined;
  const tools = supported.map((tool) => {
    const credentials = isAuthGiven
      ? common.credentials
      : defaultCredentials(api, tool.request.security, common.headers);
    const connection = { ...common, credentials };
    return { ...bindTool(tool, { connection, shape, definitions }), name: tool.name, api };
  });
  const skipped = selected.flatMap((operation) =>
    operation.tool ? [] : { tool: operation.name, reason: describeUnsupported(operation) },
  );
  const named = new Set(request.named.map(({ name }) => name));
  const plan = planExport({ title, tools, skipped, named, withServer });
  writeExport(folder, plan);

  const credentials = tools.flatMap(({ connection }) => connection.credentials);
  const warnings = connectionWarnings({ ...common, credentials }, supported, document.basePath);
  return { ...plan.report, warnings: [...plan.report.warnings, ...warnings] };
}

/** The first words of a title, each kept whole: "GitHub" is one. */
function shortName(title: string): string {
  return wordsOf(title.toLowerCase().replace(/['’]s\b/g, ''))
    .slice(0, 3)
    .join(' ');
}
