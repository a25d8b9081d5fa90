// Other MCP servers as sources. Registering one makes a group with its connection, and importing fills it with drafts.
import { Fault } from '../base/fault.ts';
import { listSome } from '../base/text.ts';
import type { ApiDocument } from '../openapi/document.ts';
import type { Listing } from '../sources/mcp-tools.ts';
import { commandLine } from '../upstream/command.ts';
import { oauthOf, type Connection } from '../upstream/connection.ts';
import { newConnection, type ConnectionInput } from '../upstream/new-connection.ts';
import type { Group, Root } from './model.ts';
import { anyGroupNamed, checkName, groupNameFor, named } from './names.ts';
import { saveProposal } from './plan/apply.ts';
import type { Plan } from './plan/proposal.ts';
import { versionsByName } from './records.ts';
import type { Library } from './store.ts';

export interface Registration {
  /** By default, what the server calls itself. Naming one that is registered changes its first connection. */
  name?: string;
  connection: ConnectionInput;
}

export interface ServerRow {
  name: string;
  title: string;
  url?: string;
  command?: string;
  tools: number;
}

async function listServer(connection: Connection): Promise<Listing> {
  return (await import('../sources/mcp-server.ts')).listServer(connection);
}

/** Checks it, and gives the connection that a person must see first if it has a command. Runs and sends nothing. */
export function checkRegistration(library: Library, { name, connection }: Registration): Connection {
  if (name !== undefined) {
    checkName(name, 'a group');
    library.read(({ root }) => checkFree(root, name, true));
  }
  return newConnection(connection, [], { isMcp: true });
}

/** Runs the command, if there is one. A server that does not answer is not stored. `offered` counts its tools. */
export async function registerServer(
  library: Library,
  registration: Registration,
): Promise<Plan & { offered?: number }> {
  const connection = checkRegistration(library, registration);
  // Nobody can sign in before the connection is stored.
  const listing = oauthOf(connection)?.flow === 'authorization-code' ? undefined : await listServer(connection);
  const title = listing?.title ?? new URL(connection.baseUrl!).hostname;
  const name = registration.name ?? groupNameFor(title.replace(/^.*\//, ''));
  const plan = await saveProposal(
    library,
    ({ root }) => {
      checkFree(root, name, registration.name !== undefined);
      const source = named(root.groups, name)?.source ?? { kind: 'mcp' };
      return {
        groups: [{ name, title, source, args: 'flat', connections: [registration.connection], candidates: [] }],
      };
    },
    {},
  );
  return { ...plan, offered: listing?.definitions.length };
}

function checkFree(root: Root, name: string, mayChange: boolean): void {
  const isServer = named(root.groups, name)?.source.kind === 'mcp';
  if (!anyGroupNamed(root, name) || (isServer && mayChange)) return;
  throw new Fault(`There is already a group ${name}. Give this server another name (--name NAME).`);
}

/** By its name or its URL. Without either, the only one. */
export function findServer({ groups }: Root, wanted?: string): Group {
  const servers = groups.filter(({ source }) => source.kind === 'mcp');
  const [found, other] = servers.filter(
    ({ name, connections }) => wanted === undefined || name === wanted || connections[0]!.baseUrl === wanted,
  );
  if (found && !other) return found;
  if (servers.length === 0) throw new Fault('No MCP server is registered. "toolrack mcp register" adds one.');
  throw new Fault(`Name one of the registered MCP servers: ${listSome(servers.map(({ name }) => name))}.`);
}

/** What the server offers now, on the group's first connection. */
export async function documentOfServer({ connections }: Group): Promise<ApiDocument> {
  const listing = await listServer(connections[0]!);
  return (await import('../sources/mcp-tools.ts')).documentOfListing(listing);
}

export function listServers(library: Library): ServerRow[] {
  return library.read((snapshot) =>
    snapshot.root.groups
      .filter(({ source }) => source.kind === 'mcp')
      .map((group) => {
        const { baseUrl: url, command } = group.connections[0]!;
        const { name, title } = group;
        return {
          name,
          title,
          url,
          command: command && commandLine(command),
          tools: versionsByName(snapshot, group).size,
        };
      }),
  );
}
