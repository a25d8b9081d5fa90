import { Server } from '@modelcontextprotocol/server';
import { version } from '../base/version.ts';
import type { Toolset } from './toolset.ts';

/** An MCP server, for any transport and protocol revision, over whatever `current` gives at each request. */
export function createServer(current: () => Toolset): Server {
  const server = new Server({ name: 'toolrack', version }, { capabilities: { tools: { listChanged: true } } });
  server.setRequestHandler('tools/list', () => ({ tools: current().list() }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) =>
    current().call(params.name, params.arguments ?? {}, mcpReq.signal),
  );
  return server;
}

/** A client that has gone needs no news. */
export function announceChange(server: Server): void {
  server.sendToolListChanged().catch(() => {});
}
