import { UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { proposeImport, type ImportRequest } from '../../library/import.ts';
import {
  checkRegistration,
  documentOfServer,
  findServer,
  listServers,
  registerServer,
} from '../../library/mcp-servers.ts';
import { refreshRequest } from '../../library/refresh.ts';
import { Library } from '../../library/store.ts';
import { selectOperations } from '../../openapi/select.ts';
import { describeCommand, parseVariable } from '../../upstream/command.ts';
import type { ConnectionInput } from '../../upstream/new-connection.ts';
import { confirmOrFail } from '../ask.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, JsonFlag, PlanFlags, SourceFlags } from '../flags.ts';
import { report, shellWord, table, warn } from '../output.ts';
import { reviewAndSave, secretLines } from '../review.ts';
import { selectionOf } from '../source-input.ts';
import { remove as removeGroup } from './groups.ts';

interface RegisterFlags extends ConnectionFlags, JsonFlag {
  name?: string;
  group?: string;
  bearerEnv?: string;
  env?: string[];
  cwd?: string;
  yes?: boolean;
}

export async function register(server: string[], flags: RegisterFlags): Promise<void> {
  const library = new Library();
  const registration = { name: flags.name ?? flags.group, connection: await serverInput(server, flags) };
  const { command } = checkRegistration(library, registration);
  if (command && !flags.yes) {
    warn(`This command will run on this computer, as you: ${describeCommand(command)}`);
    await confirmOrFail('Run it, now and whenever its tools are called?', 'Nothing was run or stored');
  }
  const { group: name, offered, changes, secrets, warnings } = await registerServer(library, registration);
  const offer = offered === undefined ? '' : `, which offers ${plural(offered, 'tool')}`;
  const lines = [`Registered ${name}${offer}.`, ...changes, ...secretLines({ auth: [], secrets })];
  report(flags, { name, offered, changes, secrets, warnings }, lines.join('\n'));
  for (const line of [...warnings, `Next: toolrack mcp import ${shellWord(name)}`]) warn(line);
}

async function serverInput(server: string[], flags: RegisterFlags): Promise<ConnectionInput> {
  const { bearerEnv, env = [], cwd } = flags;
  if (flags.baseUrl !== undefined) throw new UsageFault("The server's URL is the argument, so there is no --base-url.");
  if (bearerEnv !== undefined && (flags.auth ?? flags.secretEnv ?? flags.secretStdin)) {
    throw new UsageFault('--bearer-env stands for --auth and the secret, so it cannot go with them.');
  }
  const secretEnv = bearerEnv === undefined ? flags.secretEnv : [bearerEnv];
  const input = await connectionInput({ ...flags, secretEnv });
  // There is no document to say where a secret goes, and the protocol says bearer.
  input.credentials &&= input.credentials.map((credential) => ({
    ...credential,
    placement: credential.placement ?? { kind: 'bearer' },
  }));
  if (/^[a-z]+:\/\//i.test(server[0]!)) {
    if (server.length > 1 || env.length > 0 || cwd) throw new UsageFault('A URL takes no arguments, --env or --cwd.');
    return { ...input, baseUrl: server[0] };
  }
  return { ...input, command: { run: server, cwd: cwd ?? '.', env: env.map(parseVariable) } };
}

export async function importTools(
  name: string | undefined,
  flags: SourceFlags & PlanFlags & { group?: string; version?: string },
): Promise<void> {
  const library = new Library();
  const selection = selectionOf(flags);
  const server = library.read(({ root }) => findServer(root, name ?? flags.group));
  if ((flags.group ?? server.name) !== server.name) {
    throw new UsageFault(
      `The server's tools have their home in ${server.name}. "groups rename" gives it another name.`,
    );
  }
  let request: ImportRequest;
  if (selection) {
    const document = await documentOfServer(server);
    const selected = selectOperations(document.operations, selection);
    request = { document, selected, source: { kind: 'mcp', selection }, group: server.name, connection: {} };
  } else request = await refreshRequest(library, server.name);
  await reviewAndSave(library, (snapshot) => proposeImport(snapshot, { ...request, version: flags.version }), flags);
}

export function list(flags: JsonFlag): void {
  const servers = listServers(new Library());
  const rows = servers.map(({ name, tools, url, command }) => [name, String(tools), command ?? url ?? '']);
  const text = table(['SERVER', 'TOOLS', 'ADDRESS'], rows);
  report(flags, { servers }, rows.length > 0 ? text : 'No MCP server is registered. "toolrack mcp register" adds one.');
}

export async function remove(name: string, flags: JsonFlag & { yes?: boolean }): Promise<void> {
  await removeGroup(new Library().read(({ root }) => findServer(root, name)).name, flags);
}
