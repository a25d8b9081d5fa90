import { Fault, UsageFault } from '../base/fault.ts';
import { own } from '../base/json.ts';
import type { ApiDocument, Operation } from '../openapi/document.ts';
import type { Selection } from '../openapi/select.ts';
import type { ArgumentShape } from '../tools/model.ts';
import type { ConnectionInput } from '../upstream/new-connection.ts';
import { settleMcpVersions } from './mcp-versions.ts';
import type { GroupSource } from './model.ts';
import { groupNameFor, named } from './names.ts';
import { saveProposal, type SaveOptions } from './plan/apply.ts';
import type { Candidate, GroupProposal, Plan, Proposal } from './plan/proposal.ts';
import { checkSameApi } from './same-api.ts';
import type { Library, Snapshot } from './store.ts';

export interface ImportRequest extends SaveOptions {
  document: ApiDocument;
  selected: Operation[];
  /** How the document was read and the operations chosen, so that refreshing can do the same. */
  source?: Partial<Omit<GroupSource, 'location'>>;
  /** By default, named after the document. */
  group?: string;
  /** By default, the document's. */
  version?: string;
  /** For a group that exists, what is left out stays as it is. */
  connection: ConnectionInput;
  args?: ArgumentShape;
  checkResponses?: boolean;
  /** What a person says of some operations before they are stored. Arguments are given by their places. */
  curation?: Map<Operation, Pick<Candidate, 'chosenName' | 'edits'>>;
}

/** Stores the selected operations as drafts, and publishes them if asked: all of it, or nothing. */
export function saveImport(library: Library, request: ImportRequest): Promise<Plan> {
  return saveProposal(library, (snapshot) => proposeImport(snapshot, request), request);
}

export function checkedVersion(version: string): string {
  if (version.trim() === '') throw new UsageFault('The version is empty.');
  return version.trim();
}

export function proposeImport(snapshot: Snapshot, request: ImportRequest): Proposal & { groups: [GroupProposal] } {
  const { document, selected, args, checkResponses } = request;
  const tools = selected.flatMap(({ tool }) => tool ?? []);
  const { groups } = snapshot.root;
  const implied = groupNameFor(document.title);
  const renamed = groups.find(({ formerName, title }) => formerName === implied && title === document.title);
  const name = request.group ?? (named(groups, implied) ?? renamed)?.name ?? implied;
  const before = named(groups, name);
  const isMcp = request.source?.kind === 'mcp';
  if (before?.source.kind === 'mcp' && !isMcp) {
    throw new Fault(`The group ${name} holds an MCP server's tools. Name another for this document (--group NAME).`);
  }
  const warnings = before && !isMcp ? checkSameApi(snapshot, before, request) : [];
  if (tools.length === 0 && !before) throw new Fault('There is nothing to import: no supported operation is selected.');

  const outputs = document.outputsOf(tools);
  const version = checkedVersion(request.version ?? document.version);
  const candidates = selected.map((operation): Candidate => {
    const { name, method, path, operationId, risk, tool, diagnostics } = operation;
    const schema = own(outputs.schemas, name);
    const output = schema && { schema, definitions: outputs.definitions };
    const content = tool && { tool, definitions: document.definitions, output };
    const reason = diagnostics[0]?.message;
    return { name, method, path, operationId, risk, version, content, reason, ...request.curation?.get(operation) };
  });
  if (isMcp && before && request.version === undefined) settleMcpVersions(snapshot, before, candidates);
  const chosen = new Set(selected);
  const unchosen = document.operations.filter((operation) => !chosen.has(operation));
  // Operations that were picked one by one say nothing about those that a later document adds.
  const picked: Selection | undefined = unchosen.length > 0 ? { exclude: ['*'] } : undefined;
  const location = document.location ?? before?.source.location;
  const source: GroupSource = { kind: 'openapi', location, selection: picked, ...request.source };
  const { title, basePath } = document;
  const settings = { name, title, source, args, checkResponses, basePath, connections: [request.connection] };
  return { groups: [{ ...settings, candidates, unchosen, covers: 'document' }], warnings };
}
