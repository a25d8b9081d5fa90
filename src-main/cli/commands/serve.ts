import { exitWhenFinished } from '../../base/ending.ts';
import { Library, type LibraryView } from '../../library/store.ts';
import type { Config } from '../../manifest/serve.ts';
import { serveHttp } from '../../mcp/http.ts';
import { parsePort, serverPort } from '../../mcp/port.ts';
import { describeCommand } from '../../upstream/command.ts';
import { confirmOrFail } from '../ask.ts';
import { print, warn } from '../output.ts';

export async function serve(flags: { port?: string; host?: string; config?: string; yes?: boolean }): Promise<void> {
  const asked = flags.port === undefined ? undefined : parsePort(flags.port, '--port');
  const {
    library,
    server: settings,
    warnings,
  }: Config = flags.config === undefined
    ? { library: new Library(), server: {}, warnings: [] }
    : await (await import('../../manifest/serve.ts')).openConfig(flags.config);
  if (flags.config !== undefined) await confirmCommands(library, flags.yes);
  const hasAgents = library.read(({ root }) => root.agents.length > 0);
  const server = await serveHttp(library, asked ?? settings.port ?? serverPort(), {
    host: flags.host ?? settings.host,
    path: settings.path,
  });
  let isStopping = false;
  const stop = (): void => {
    // A second signal does not wait for the calls in flight.
    if (isStopping) process.exit(1);
    isStopping = true;
    void server.drain().then(() => exitWhenFinished());
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  print(server.url);
  for (const warning of warnings) warn(warning);
  const how = flags.config === undefined ? '"toolrack agents add" adds one' : 'List them under "agents"';
  if (!hasAgents) warn(`There are no agents yet, so every request is refused. ${how}.`);
}

/** Serving a manifest shows no plan, so this is where a person sees its commands. */
async function confirmCommands(library: LibraryView, yes = false): Promise<void> {
  const connections = library.read(({ root }) => root.groups.flatMap((group) => group.connections));
  const commands = connections.flatMap(({ command }) => command ?? []);
  for (const command of commands) warn(`This command will run on this computer, as you: ${describeCommand(command)}`);
  if (commands.length > 0 && !yes) await confirmOrFail('Allow that?', 'Nothing was run or served');
}
