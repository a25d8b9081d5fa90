import { Library } from '../../library/store.ts';
import { serveHttp } from '../../mcp/http.ts';
import { parsePort, serverPort } from '../../mcp/port.ts';
import { print, warn } from '../output.ts';

export async function serve(flags: { port?: string }): Promise<void> {
  const port = flags.port === undefined ? serverPort() : parsePort(flags.port, '--port');
  const library = new Library();
  const hasAgents = library.read(({ root }) => root.agents.length > 0);
  const server = await serveHttp(library, port);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void server.close().then(() => process.exit()));
  print(server.url);
  if (!hasAgents) warn('There are no agents yet, so every request is refused. "toolrack agents add" adds one.');
}
