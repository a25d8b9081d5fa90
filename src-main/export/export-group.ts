import { cached, groupBy } from '../base/collections.ts';
import { plural } from '../base/text.ts';
import { bindStored } from '../library/bind.ts';
import { chooseVersion, toolsIn } from '../library/choose.ts';
import { findConnection } from '../library/connections.ts';
import type { Group } from '../library/model.ts';
import { findAnyGroup } from '../library/names.ts';
import type { Library, Snapshot } from '../library/store.ts';
import type { Operation } from '../openapi/document.ts';
import { namedAmong, selectOperations, type Selection } from '../openapi/select.ts';
import type { ArgumentShape } from '../tools/model.ts';
import { settleNames, snakeCase, startingWithLetter } from '../tools/names.ts';
import { parseBaseUrl, type Connection } from '../upstream/connection.ts';
import { allowingWrittenAddress } from './connection.ts';
import { planExport, type ExportPlan } from './plan.ts';
import type { ExportReport } from './report.ts';
import type { ExportedTool } from './tool-file.ts';
import { writeExport } from './write.ts';

export interface GroupExport {
  group: string;
  /** Absent for the first connection of each tool's home. */
  connection?: string;
  selection?: Selection;
  baseUrl?: string;
  allowPrivate?: boolean;
  /** Absent for the shape that agents see. */
  shape?: ArgumentShape;
  withServer?: boolean;
}

/** A group's tools with a person's edits: the version that agents see, or else the draft. Reads no secret. */
export function exportGroup(library: Library, folder: string, request: GroupExport): ExportReport {
  const plan = library.read((snapshot) => planGroup(snapshot, request));
  writeExport(folder, plan);
  return plan.report;
}

function planGroup(snapshot: Snapshot, request: GroupExport): ExportPlan {
  const group = findAnyGroup(snapshot.root, request.group);
  const connections = new Map<Group, Connection>();
  const all = toolsIn(snapshot, group).flatMap((chosen) => {
    const record = chooseVersion(chosen);
    if (record.state === 'retired') return [];
    const connection = cached(connections, chosen.group, () => connectionOf(chosen.group, request));
    const bound = bindStored(snapshot, chosen.group, record, connection);
    const { name, state } = record;
    const shape = request.shape ?? bound.shape;
    return {
      ...bound,
      shape,
      name,
      api: chosen.group.name,
      isDeprecated: state === 'deprecated',
      isDraft: state === 'draft',
    };
  });
  const byOperation = new Map(namedApart(all).map((tool) => [operationOf(tool), tool]));
  const selected = selectOperations([...byOperation.keys()], request.selection ?? {});
  const tools = selected.map((operation) => byOperation.get(operation)!);
  const named = new Set(namedAmong(selected, request.selection).map(({ name }) => name));
  const plan = planExport({ title: group.name, tools, skipped: [], named, withServer: request.withServer });
  const drafts = tools.filter(({ isDraft }) => isDraft).length;
  if (drafts > 0)
    plan.report.warnings.push(`The export holds ${plural(drafts, 'draft')}, which agents do not see yet.`);
  return plan;
}

function connectionOf(home: Group, { connection: name, baseUrl: given, allowPrivate }: GroupExport): Connection {
  const stored = findConnection(home, name);
  if (given === undefined) return { ...stored, allowPrivate: allowPrivate || stored.allowPrivate };
  const baseUrl = parseBaseUrl(given);
  return allowingWrittenAddress({
    ...stored,
    baseUrl,
    origins: [new URL(baseUrl).origin],
    allowPrivate: allowPrivate ?? false,
  });
}

/** In a hand-made group, tools of several homes may share a name. Those get their home's name before it. */
function namedApart<T extends ExportedTool>(tools: T[]): T[] {
  const holders = groupBy(tools, ({ name }) => name);
  const names = settleNames(
    tools.map(({ name, api }) => ({
      name: holders.get(name)!.length > 1 ? `${startingWithLetter(snakeCase(api), 'api')}_${name}` : name,
      identity: `${api}/${name}`,
    })),
  );
  return tools.map((tool, index) => ({ ...tool, name: names[index]! }));
}

/** So that the selection flags mean the same as for a document. */
function operationOf({ name, tool }: ExportedTool): Operation {
  const { operationId, summary, tags, risk, request } = tool;
  const { method, path } = request;
  return { method, path, operationId, summary, tags, name, risk, status: 'ready', diagnostics: [], tool };
}
