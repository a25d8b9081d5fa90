import { lazy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { isObject, setOwn } from '../base/json.ts';
import { renamesIn } from '../tools/arguments/layout.ts';
import type { Outputs, Tool } from '../tools/model.ts';
import { NAME_LENGTH, settleNames } from '../tools/names.ts';
import { reaching, referencesOf, schemasOf } from '../tools/schema/references.ts';
import type { Context } from './context.ts';
import type { ApiDocument, Diagnostic, Operation, Outline, Status } from './document.ts';
import { loadFiles, type Entry, type ReadReferenced } from './files.ts';
import { Unsupported, type Node } from './node.ts';
import { inNewestDialect, readAbout, readRequest, wishOf } from './operation.ts';
import { listOperations, listOutgoing, type Listed } from './paths.ts';
import { References } from './references.ts';
import { readOutput } from './responses.ts';
import { assessRisk } from './risk/assess.ts';
import { SchemaConverter } from './schema/converter.ts';
import { Security } from './security.ts';
import { readServers } from './servers.ts';
import { upgradeServers } from './swagger.ts';

/** In a document whose schemas all lead to each other, every operation would otherwise list every repair. */
const MOST_SHARED_REPAIRS = 5;

/** What all of a document's operations share. */
interface Frame extends Pick<Context, 'version' | 'references'>, Pick<ApiDocument, 'title' | 'diagnostics'> {
  servers: ReturnType<typeof readServers>;
  security: Security;
}

export async function outlineDocument(entry: Entry, read: ReadReferenced): Promise<Outline> {
  const references = new References(await loadFiles(entry, read));
  const { root } = references;
  const version = versionOf(root, entry.name);
  const servers = readServers(version < 3 ? upgradeServers(root) : root.at('servers'));
  const diagnostics = [...servers.refused];
  const listed = ['paths', 'x-ms-paths'].flatMap((key) =>
    listOperations(pathsAt(key, references, entry.name), references, diagnostics),
  );
  const security = new Security(
    references,
    listed.map(({ node }) => node),
  );
  const title = root.at('info').at('title').text?.trim() || 'API';
  const frame: Frame = { title, version, references, servers, security, diagnostics };
  return {
    title,
    methods: listed.map(({ method }) => method),
    read: (only) => readOperations(only?.map((place) => listed[place]!) ?? listed, frame),
  };
}

function readOperations(listed: Listed[], frame: Frame): ApiDocument {
  const { title, version, references, servers, security, diagnostics } = frame;
  const newContext = (): Context => ({
    version,
    references,
    schemas: new SchemaConverter(references, version >= 3.1),
    repairs: [],
  });
  const shared = newContext();
  const wishes = listed.map(wishOf);
  const names = settleNames(wishes);

  const operations = listed.map((entry, index): Operation => {
    const { method, path, node } = entry;
    const { operationId, summary, description, tags, deprecated } = readAbout(entry);
    const { risk, safeToRepeat, reachesOutside, reason } = assessRisk({ method, path, operationId, summary });
    const name = names[index]!;
    // Written out, as spreading objects is slow enough to show in a large document.
    const row = (status: Status, diagnostics: Diagnostic[], tool?: Tool): Operation => {
      return { method, path, operationId, summary, tags, name, risk, status, diagnostics, tool };
    };
    const context: Context = { version, references, schemas: shared.schemas, repairs: [] };
    try {
      const request = readRequest(entry, servers.urls[0], security, context);
      const tool: Tool = {
        name,
        operationId,
        summary,
        description,
        tags,
        deprecated,
        risk,
        safeToRepeat,
        reachesOutside,
        request,
      };
      const notes = [
        ...renamed(wishes[index]!.name, name),
        ...(reason ? [reason] : []),
        ...renamesIn(tool, shared.schemas.definitions),
      ];
      const status = context.repairs.length > 0 ? 'degraded' : 'ready';
      return row(status, [...context.repairs, ...notes.map((note) => node.say(note))], tool);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      return row('unsupported', [error.diagnostic]);
    }
  });
  addSharedRepairs(operations, shared.schemas);

  const byName = lazy(() => new Map(names.map((name, index) => [name, listed[index]!])));
  return {
    title,
    version: references.root.at('info').at('version').text?.trim() || '1',
    servers: servers.urls,
    basePath: servers.basePath,
    operations,
    outgoing: listOutgoing(listed, references),
    diagnostics,
    definitions: shared.schemas.definitions,
    outputsOf: (tools) => readOutputs(tools, byName(), newContext()),
  };
}

/** As a number: 2, 3, 3.1 or 3.2. */
function versionOf(root: Node, name: string): number {
  const written = root.at('openapi').text ?? root.at('swagger').text;
  const [, major, minor = '0'] = /^\s*v?([23])(?:\.(\d+))?(?!\d)/.exec(written ?? '') ?? [];
  if (major && Number(minor) <= 2) return Number(`${major}.${minor}`);
  if (written !== undefined || root.at('swaggerVersion').exists) {
    const found = written ?? root.at('swaggerVersion').text;
    throw new Fault(`${name} is of version ${found}. Toolrack reads Swagger 2.0 and OpenAPI 3.0, 3.1 and 3.2.`);
  }
  const { asyncapi, info, item } = root.fields;
  const kind = asyncapi ? ' It is an AsyncAPI document.' : info && item ? ' It looks like a Postman collection.' : '';
  throw new Fault(`${name} is not an OpenAPI document: it has no "openapi" or "swagger" version at its top.${kind}`);
}

function pathsAt(key: string, references: References, name: string): Node {
  try {
    const paths = references.follow(references.root.at(key));
    if (paths.exists && !isObject(paths.value)) throw new Unsupported(paths, 'The paths are not an object.');
    return paths;
  } catch (error) {
    throw error instanceof Unsupported ? new Fault(`${name}, at ${error.diagnostic.pointer}: ${error.message}`) : error;
  }
}

function renamed(wished: string, name: string): string[] {
  if (wished === name) return [];
  const why = wished.length > NAME_LENGTH ? `is longer than ${NAME_LENGTH} characters` : 'would clash with another';
  return [`The name ${wished} ${why}, so it is ${name}: the end is a hash of the method and path.`];
}

/** An operation is also degraded by a repair in any definition that its inputs lead to. */
function addSharedRepairs(operations: Operation[], { repairs, definitions }: SchemaConverter): void {
  if (repairs.size === 0) return;
  const reached = reaching(repairs.keys(), definitions, MOST_SHARED_REPAIRS);
  for (const operation of operations) {
    if (!operation.tool) continue;
    const names = [...referencesOf(schemasOf(operation.tool.request))].flatMap((name) => reached.get(name) ?? []);
    const found: Diagnostic[] = [...new Set(names)].flatMap((name) => repairs.get(name)!.slice(0, MOST_SHARED_REPAIRS));
    if (found.length === 0) continue;
    operation.status = 'degraded';
    operation.diagnostics.unshift(...found.slice(0, MOST_SHARED_REPAIRS));
  }
}

function readOutputs(tools: Tool[], listed: Map<string, Listed>, context: Context): Outputs {
  const schemas: Outputs['schemas'] = {};
  for (const { name } of tools) {
    const schema = readOutput(inNewestDialect(listed.get(name)!, context), context);
    if (schema) setOwn(schemas, name, schema);
  }
  return { schemas, definitions: context.schemas.definitions };
}
