import { Fault } from '../base/fault.ts';
import { describeSecret } from '../secrets/secret.ts';
import type { Tool } from '../tools/model.ts';
import { describeAuth } from '../upstream/choose-auth.ts';
import { describeCommand } from '../upstream/command.ts';
import { secretsOf, type Connection } from '../upstream/connection.ts';
import type { ConnectionInput } from '../upstream/new-connection.ts';
import { connectionWarnings } from '../upstream/warnings.ts';
import { amended } from './amend-connection.ts';
import { addressedTool } from './bind.ts';
import type { Group } from './model.ts';
import { checkName, findGroup, findNamed, named, putNamed } from './names.ts';
import { entryOf, recordsOf } from './records.ts';
import { lostSecretWarnings, newPairs, revisedConnection, type SecretPair } from './revise-connection.ts';
import type { Change, Library, Snapshot } from './store.ts';

/** Says where each secret is kept, and never what it is. */
export interface ConnectionRow {
  group: string;
  name: string;
  isDefault: boolean;
  baseUrl?: string;
  command?: string;
  allowPrivate: boolean;
  timeoutSeconds?: number;
  auth: string[];
  secrets: string[];
  headers: { name: string; value?: string }[];
  origins: string[];
}

export interface ConnectionOutcome {
  connection: ConnectionRow;
  secrets: SecretPair[];
  warnings: string[];
}

/** What a group's connections serve: every version that is not retired. */
export function servedTools(snapshot: Snapshot, group: Group): Tool[] {
  const records = recordsOf(snapshot, group).filter(({ state }) => state !== 'retired');
  return records.map((record) => addressedTool(entryOf(snapshot, record), snapshot.root.variables));
}

export function findConnection({ name: group, connections }: Group, name?: string): Connection {
  return name === undefined ? connections[0]! : findNamed(connections, name, `connection in ${group} named`);
}

function rowOf(group: Group, connection: Connection, tools: Tool[]): ConnectionRow {
  const { name, baseUrl, allowPrivate, timeoutSeconds, origins } = connection;
  return {
    group: group.name,
    name,
    isDefault: connection === group.connections[0],
    baseUrl,
    command: connection.command && describeCommand(connection.command),
    allowPrivate,
    timeoutSeconds,
    auth: describeAuth(tools, connection),
    secrets: secretsOf(connection).map(describeSecret),
    headers: connection.headers.map((header) => ('value' in header ? header : { name: header.name })),
    origins,
  };
}

export function listConnections(library: Library, name?: string): ConnectionRow[] {
  return library.read((snapshot) =>
    (name === undefined ? snapshot.root.groups : [findGroup(snapshot.root, name)]).flatMap((group) => {
      const tools = servedTools(snapshot, group);
      return group.connections.map((connection) => rowOf(group, connection, tools));
    }),
  );
}

function put(change: Change, group: Group, name: string, input: ConnectionInput, isDefault = false): ConnectionOutcome {
  const tools = servedTools(change, group);
  const before = named(group.connections, name);
  const after = { ...revisedConnection(before, input, tools, { isMcp: group.source.kind === 'mcp' }), name };
  putNamed(group.connections, after);
  if (isDefault) group.connections = [after, ...group.connections.filter((other) => other !== after)];
  return {
    connection: rowOf(group, after, tools),
    secrets: newPairs(before, after),
    warnings: [...lostSecretWarnings(before, input, after), ...connectionWarnings(after, tools, '')],
  };
}

/** A new connection starts from nothing: it has none of the others' secrets. */
export function addConnection(
  library: Library,
  groupName: string,
  name: string,
  input: ConnectionInput,
): Promise<ConnectionOutcome> {
  checkName(name, 'a connection');
  return library.change((change) => {
    const group = findGroup(change.root, groupName);
    if (named(group.connections, name)) throw new Fault(`${groupName} already has a connection "${name}".`);
    return put(change, group, name, input);
  });
}

/** Changes the named connection, or the group's first. `isDefault` makes it the first; `amends` is for flags. */
export function setConnection(
  library: Library,
  groupName: string,
  input: ConnectionInput,
  { name, isDefault, amends }: { name?: string; isDefault?: boolean; amends?: boolean } = {},
): Promise<ConnectionOutcome> {
  return library.change((change) => {
    const group = findGroup(change.root, groupName);
    const before = findConnection(group, name);
    const whole = amends ? amended(before, input, servedTools(change, group)) : input;
    return put(change, group, before.name, whole, isDefault);
  });
}

/** Calls never move to another deployment as a side effect, so one that is in use cannot be removed. */
export async function removeConnection(library: Library, groupName: string, name: string): Promise<void> {
  await library.change(({ root }) => {
    const group = findGroup(root, groupName);
    const connection = findConnection(group, name);
    if (connection === group.connections[0]) {
      throw new Fault(`${name} is the default of ${groupName}. Make another the default first (--default).`);
    }
    const made = root.madeGroups.filter(({ members }) => members.some((member) => member.group === groupName));
    const user = root.agents.find(({ grants }) =>
      grants.some((grant) => grant.connection === name && (grant.group === groupName || named(made, grant.group))),
    );
    if (user) throw new Fault(`The agent ${user.name} has a grant on the connection ${name}. Revoke that first.`);
    group.connections = group.connections.filter((other) => other !== connection);
  });
}
