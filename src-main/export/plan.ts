import { Fault } from '../base/fault.ts';
import { Variables } from './connection.ts';
import type { ExportReport, Skipped } from './report.ts';
import { serverFiles, SHARED_FILES } from './shared-files.ts';
import { fileNameOf, losesBody, toolFile, type ExportedTool } from './tool-file.ts';

export interface ExportRequest {
  title: string;
  tools: ExportedTool[];
  /** What was chosen, and is already known not to be exportable. */
  skipped: Skipped[];
  /** The tools that a person asked for by name. If one cannot be exported, none is. */
  named: Set<string>;
  withServer?: boolean;
}

export interface ExportPlan {
  report: ExportReport;
  /** Text by path. None may be there already. */
  files: Map<string, string>;
  /** Text by path. One may be there already, from an earlier export, if it is the same. */
  shared: Map<string, string>;
}

/** Makes every file of an export, and writes none. */
export function planExport({ title, tools, skipped, named, withServer }: ExportRequest): ExportPlan {
  const variables = new Variables();
  const files = new Map<string, string>();
  const report: ExportReport = { tools: [], skipped: [...skipped], variables: [], warnings: [] };
  for (const tool of tools) {
    const file = fileNameOf(tool.name);
    if (files.has(file)) throw new Fault(`Nothing was written: ${tool.name} and another tool would both be ${file}.`);
    try {
      files.set(file, toolFile(tool, variables));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report.skipped.push({ tool: tool.name, reason: error.message });
      continue;
    }
    report.tools.push({ tool: tool.name, file });
    if (losesBody(tool) && tool.layout().fields?.size !== 0) {
      report.warnings.push(
        `${tool.name} has no body, as fetch cannot send its optional one with ${tool.tool.request.method}.`,
      );
    }
  }

  const refused = report.skipped.find(({ tool }) => named.has(tool) || files.size === 0);
  if (refused) throw new Fault(`Nothing was written, as ${refused.tool} cannot be exported: ${refused.reason}`);
  if (files.size === 0) throw new Fault(`Nothing was written: ${title} has no tools to export.`);
  report.variables = [...variables.purposes].map(([name, holds]) => ({ name, holds }));
  if (tools.some(({ connection }) => connection.tls?.ca)) {
    report.warnings.push('fetch takes a private certificate authority from the variable NODE_EXTRA_CA_CERTS.');
  }
  return { report, files, shared: new Map(Object.entries({ ...SHARED_FILES, ...(withServer && serverFiles(title)) })) };
}
