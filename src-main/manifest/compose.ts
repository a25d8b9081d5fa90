// Part of a library as a manifest.
import { isAbsolute, relative, sep } from 'node:path';
import { groupBy, unique } from '../base/collections.ts';
import { mapValues } from '../base/json.ts';
import { plural } from '../base/text.ts';
import { toolsIn } from '../library/choose.ts';
import { FORMAT, type Agent, type Content, type Group, type ToolRecord, type Variable } from '../library/model.ts';
import { addressOf, findAnyGroup, findGroup } from '../library/names.ts';
import { answerOf, contentOf, currentAmong, draftAmong } from '../library/records.ts';
import type { Snapshot } from '../library/store.ts';
import type { OAuth } from '../secrets/oauth.ts';
import type { Secret } from '../secrets/secret.ts';
import { editedTool } from '../tools/edits.ts';
import { placementText } from '../tools/placement.ts';
import { schemasOf } from '../tools/schema/references.ts';
import { variablesIn } from '../tools/variables.ts';
import { oauthOf, type Connection, type StaticHeader } from '../upstream/connection.ts';
import { shareDefinitions } from './definitions.ts';
import { importedOf } from './imported.ts';
import type { Imported } from './schema/imported.ts';
import type { GroupSpec, Manifest, ToolSpec } from './schema/manifest.ts';
import type { ConnectionSpec, SecretSpec, VariableSpec } from './schema/shared.ts';

export interface Composition {
  /** A hand-made group brings the homes of its tools. */
  groups: string[];
  /** Where the manifest will be. Paths are written from there. */
  folder: string;
  /** Add the agents that have grants on these groups. */
  agents?: boolean;
  /** The library holds only what one import has just made: all of it goes in, and no tool has a state yet. */
  isWhole?: boolean;
}

export function composeManifest(snapshot: Snapshot, how: Composition): { manifest: Manifest; warnings: string[] } {
  const { root } = snapshot;
  const asked = how.groups.map((name) => findAnyGroup(root, name));
  const made = unique(asked.filter((group) => 'members' in group));
  const homes = unique(
    asked.flatMap((group) =>
      'members' in group ? group.members.map((member) => findGroup(root, member.group)) : group,
    ),
  );
  const warnings: string[] = [];
  const groups = homes.map((group) => groupSpec(snapshot, group, how, warnings));
  const written = groups.map(({ connections, tools = [] }) => [
    connections,
    tools.map(({ http, arguments: each, description, imported }) => [
      http,
      each,
      (!imported || imported.description) && description,
    ]),
  ]);
  const used = new Set(variablesIn(JSON.stringify(written)));
  const variables = root.variables.filter(({ name }) => how.isWhole || used.has(name)).map(variableSpec);
  const names = new Set([...homes, ...made].map(({ name }) => name));
  const agents = root.agents
    .map((agent) => agentSpec(agent, names))
    .filter(({ grants }) => how.isWhole || (how.agents && grants?.length));
  const manifest: Manifest = {
    toolrack: FORMAT,
    server: undefined,
    variables: some(variables),
    agents: some(agents),
    groups: [...made.map(({ name, members }) => ({ name, members: members.map(addressOf) })), ...groups],
  };
  return { manifest, warnings };
}

function some<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function pathFrom(folder: string, path: string): string {
  return isAbsolute(path) ? relative(folder, path).split(sep).join('/') : path;
}

/** Not even the id of a keychain entry is written: it would only invite pointing at another. */
function secretSpec(secret: Secret): SecretSpec {
  return 'env' in secret ? { env: secret.env } : { stored: true };
}

function variableSpec(variable: Variable): VariableSpec {
  return 'value' in variable ? variable : { ...variable, secret: secretSpec(variable.secret) };
}

function agentSpec(
  { name, mode, tokenEnv, settings, grants }: Agent,
  groups: Set<string>,
): NonNullable<Manifest['agents']>[number] {
  const own = grants.filter(({ group }) => groups.has(group));
  return {
    name,
    mode,
    tokenEnv,
    settings,
    grants: own.map((grant) => ({ ...grant, writes: grant.writes || undefined })),
  };
}

function valuesSpec(holders: StaticHeader[]): ConnectionSpec['headers'] {
  const entries = holders.map((holder) => [holder.name, 'value' in holder ? holder.value : secretSpec(holder.secret)]);
  return some(entries) && Object.fromEntries(entries);
}

function oauthSpec({ secret, tokens: _, ...settings }: OAuth): ConnectionSpec['oauth'] {
  return { ...settings, secret: secret && secretSpec(secret) };
}

function connectionSpec(connection: Connection, folder: string): ConnectionSpec {
  const { name, baseUrl, allowPrivate, timeoutSeconds, credentials, tls, command } = connection;
  const oauth = oauthOf(connection);
  const auth = credentials
    .filter(({ secret }) => !('oauth' in secret))
    .map(({ secret, placement, scheme, prefix }) => {
      return { secret: secretSpec(secret), sentAs: placement && placementText(placement), scheme, prefix };
    });
  return {
    name,
    baseUrl,
    allowPrivate,
    timeoutSeconds,
    auth: some(auth),
    oauth: oauth && oauthSpec(oauth),
    command: command && { run: command.run, cwd: pathFrom(folder, command.cwd) || '.', env: valuesSpec(command.env) },
    headers: valuesSpec(connection.headers),
    tls: tls && mapValues({ ...tls }, (path) => path && pathFrom(folder, path)),
  };
}

function groupSpec(snapshot: Snapshot, group: Group, how: Composition, warnings: string[]): GroupSpec {
  const all = toolsIn(snapshot, group).map(({ versions }) => ({
    record: currentAmong(versions),
    draft: draftAmong(versions),
  }));
  const records = all.map(({ record }) => record).filter(({ state }) => state !== 'retired');
  const waiting = all.filter(({ record, draft }) => draft && draft !== record).length;
  if (waiting > 0)
    warnings.push(`${group.name} is written as agents see it, without ${plural(waiting, 'newer draft')}.`);

  const byVersion = [...groupBy(records, (record) => record.version)].sort(([, a], [, b]) => b.length - a.length);
  const version = byVersion[0]?.[0];
  // Response schemas are most of a document, so they are written only where they are checked.
  const contents = records.map((record): Content => {
    return { ...contentOf(snapshot, record), output: group.checkResponses ? answerOf(snapshot, record) : undefined };
  });
  const inputs = shareDefinitions(
    contents.map(({ tool, definitions, written }) =>
      written ? undefined : { schemas: schemasOf(tool.request), definitions },
    ),
    'schemas',
  );
  const outputs = shareDefinitions(
    contents.map(({ output }) => output && { schemas: [output.schema], definitions: output.definitions }),
    'outputSchemas',
  );
  const others = { ...inputs.others, ...outputs.others };
  const tools = records.map((record, index): ToolSpec => {
    const state = how.isWhole || record.state === 'published' ? undefined : (record.state as ToolSpec['state']);
    const head = { name: record.name, version: record.version === version ? undefined : record.version, state };
    const own = { schemas: inputs.names[index], outputSchemas: outputs.names[index] };
    return { ...head, ...toolSpec(record, contents[index]!, own) };
  });
  const { kind, location, selection } = group.source;
  return {
    name: group.name,
    title: group.title,
    version,
    source: location && pathFrom(how.folder, location),
    mcp: kind === 'mcp' || undefined,
    selection: location === undefined && kind !== 'mcp' ? undefined : selection,
    args: group.args,
    checkResponses: group.checkResponses,
    connections: group.connections.map((connection) => connectionSpec(connection, how.folder)),
    tools,
    schemas: inputs.shared,
    outputSchemas: outputs.shared,
    otherSchemas: some(Object.keys(others)) && others,
  };
}

function toolSpec(
  record: ToolRecord,
  content: Content,
  own: Pick<Imported, 'schemas' | 'outputSchemas'>,
): Omit<ToolSpec, 'name'> {
  const { description, risk } = editedTool(content.tool, record.name, record.edits);
  const said = { description, risk, ...record.edits };
  if (content.written) return { ...said, description: record.edits?.description, http: content.written };
  return { ...said, imported: { ...importedOf(record, content), ...own } };
}
