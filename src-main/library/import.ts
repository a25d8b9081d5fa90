import { Fault } from '../base/fault.ts';
import { setOwn } from '../base/json.ts';
import type { ApiDocument, Operation } from '../openapi/document.ts';
import { describeSecret } from '../secrets/secret.ts';
import type { ArgumentShape, Catalog, Tool } from '../tools/model.ts';
import { definitionsFor, schemasOf } from '../tools/schema/references.ts';
import { describeAuth } from '../upstream/choose-auth.ts';
import { secretsOf, type Connection } from '../upstream/connection.ts';
import type { ConnectionInput } from '../upstream/new-connection.ts';
import { connectionWarnings } from '../upstream/warnings.ts';
import { forgetSecrets, withSecretsStored } from './connection-secrets.ts';
import { revisedConnection } from './connections.ts';
import { checkName, groupNameFor, putRecords, recordsOf, toolsOf } from './groups.ts';
import type { Group, ToolRecord } from './model.ts';
import { planSteps, type PlanRow, type Step } from './plan.ts';
import { publishDrafts } from './publish.ts';
import type { Change, Library, Snapshot } from './store.ts';

export interface ImportRequest {
  document: ApiDocument;
  selected: Operation[];
  /** By default, named after the document. */
  group?: string;
  /** By default, the document's. */
  version?: string;
  /** For a group that exists, what is left out stays as it is. */
  connection: ConnectionInput;
  args?: ArgumentShape;
  checkResponses?: boolean;
  publish?: boolean;
}

export interface Plan {
  group: string;
  plan: PlanRow[];
  /** How secrets will be sent. */
  auth: string[];
  /** Each new pair of a secret and an origin that it may go to. */
  secrets: { secret: string; origin: string }[];
  warnings: string[];
}

interface Prepared {
  plan: Plan;
  steps: Step[];
  version: string;
  connection: Connection;
  before?: Group;
}

/** What the import would do. Stores nothing, reads no secret and makes no request. */
export function planImport(library: Library, request: ImportRequest): Plan {
  return library.read((snapshot) => prepare(snapshot, request).plan);
}

/** Stores the selected operations as drafts, and publishes them if asked: all of it, or nothing. */
export async function saveImport(library: Library, request: ImportRequest): Promise<Plan> {
  const { connection } = library.read((snapshot) => prepareConnection(snapshot, request));
  return withSecretsStored(connection, async (stored) => {
    const { plan, before } = await library.change((change) => {
      // Planned again under the lock, as another process may have changed the group since.
      const prepared = prepare(change, request);
      if (JSON.stringify(prepared.connection) !== JSON.stringify(connection)) {
        throw new Fault(
          `The connection of ${prepared.plan.group} was changed meanwhile. Nothing was stored; try again.`,
        );
      }
      const { document } = request;
      const group: Group = {
        name: prepared.plan.group,
        title: document.title,
        source: { kind: 'openapi', location: document.location },
        args: request.args ?? prepared.before?.args ?? 'flat',
        checkResponses: request.checkResponses ?? prepared.before?.checkResponses ?? false,
        connections: [stored, ...(prepared.before?.connections.slice(1) ?? [])],
        ...putRecords(change, withDrafts(change, request, prepared)),
      };
      const { groups } = change.root;
      groups[prepared.before ? groups.indexOf(prepared.before) : groups.length] = group;
      if (request.publish) {
        const names = prepared.plan.plan.filter(({ action }) => ['create', 'update', 'unchanged'].includes(action));
        publishDrafts(change, group, new Set(names.map(({ tool }) => tool)), prepared.version);
      }
      return prepared;
    });
    await forgetSecrets(before?.connections.slice(0, 1) ?? [], stored);
    return plan;
  });
}

function prepareConnection(
  snapshot: Snapshot,
  request: ImportRequest,
): { name: string; before?: Group; tools: Tool[]; connection: Connection } {
  const name = request.group ?? groupNameFor(request.document.title);
  checkName(name, 'a group');
  const before = snapshot.root.groups.find((group) => group.name === name);
  if (before && request.group === undefined && before.title !== request.document.title) {
    throw new Fault(
      `The group ${name} holds another API, "${before.title}". Name a group for this one (--group NAME).`,
    );
  }
  const tools = request.selected.flatMap(({ tool }) => tool ?? []);
  if (tools.length === 0) throw new Fault('There is nothing to import: no supported operation is selected.');
  // The connection serves the group's other tools as well.
  const all = [...tools, ...(before ? toolsOf(snapshot, before).map(({ tool }) => tool) : [])];
  return { name, before, tools, connection: revisedConnection(before?.connections[0], request.connection, all) };
}

function prepare(snapshot: Snapshot, request: ImportRequest): Prepared {
  const { name, before, tools, connection } = prepareConnection(snapshot, request);
  const version = request.version ?? request.document.version;
  const steps = planSteps({ ...request, version, connection }, before ? toolsOf(snapshot, before) : []);
  const confirmed = before ? secretsOf<unknown>(before.connections[0]!) : [];
  const plan: Plan = {
    group: name,
    plan: steps.map(({ row }) => row),
    auth: describeAuth(tools, connection),
    secrets: secretsOf(connection)
      .filter((secret) => !confirmed.includes(secret))
      .flatMap((secret) => connection.origins.map((origin) => ({ secret: describeSecret(secret), origin }))),
    warnings: connectionWarnings(connection, tools, request.document.basePath),
  };
  if (secretsOf(connection).length === 0 && confirmed.length > 0 && !request.connection.credentials) {
    plan.warnings.push('The base URL has a new origin, so the stored secret is dropped. Give the secret again.');
  }
  return { plan, steps, version, connection, before };
}

/** The group's records, with a new draft for each tool that the plan creates or updates. */
function withDrafts(change: Change, { document, selected }: ImportRequest, prepared: Prepared): ToolRecord[] {
  const { steps, version, before } = prepared;
  const records = before ? recordsOf(change, before) : [];
  const tools = steps.flatMap(({ draft }) => draft ?? []);
  if (tools.length === 0) return records;

  const definitions = definitionsFor(
    tools.flatMap(({ request }) => schemasOf(request)),
    document.definitions,
  );
  const catalog = change.put({ tools, definitions } satisfies Catalog);
  // The document knows each tool by its own name for it, which the library's may differ from.
  const read = document.outputsOf(selected.flatMap(({ tool }, index) => (tool && steps[index]?.draft ? [tool] : [])));
  const schemas: typeof read.schemas = {};
  selected.forEach(({ name }, index) => {
    const draft = steps[index]?.draft;
    if (draft && Object.hasOwn(read.schemas, name)) setOwn(schemas, draft.name, read.schemas[name]!);
  });
  const outputs = change.put({ ...read, schemas });

  const names = new Set(tools.map(({ name }) => name));
  return [
    ...records.filter(({ name, state }) => state !== 'draft' || !names.has(name)),
    ...tools.map(({ name }): ToolRecord => ({ name, version, state: 'draft', catalog, outputs })),
  ];
}
