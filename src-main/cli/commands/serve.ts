import { Library } from '../../library/store.ts';
import type { Config } from '../../manifest/serve.ts';
import { serveHttp } from '../../mcp/http.ts';
import { parsePort, serverPort } from '../../mcp/port.ts';
import { print, warn } from '../output.ts';

export async function serve(flags: { port?: string; config?: string }): Promise<void> {
  const asked = flags.port === undefined ? undefined : parsePort(flags.port, '--port');
  const {
    library,
    server: settings,
    warnings,
  }: Config = flags.config === undefined
    ? { library: new Library(), server: {}, warnings: [] }
    : await (await import('../../manifest/serve.ts')).openConfig(flags.config);
  const hasAgents = library.read(({ root }) => root.agents.length > 0);
  const server = await serveHttp(library, asked ?? settings.port ?? serverPort(), settings.path);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().then(() => process.exit()));
  print(server.url);
  for (const warning of warnings) warn(warning);
  const how = flags.config === undefined ? '"toolrack agents add" adds one' : 'List them under "agents"';
  if (!hasAgents) warn(`There are no agents yet, so every request is refused. ${how}.`);
}
