import type { Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { LIMITS } from '../base/limits.ts';
import { announceChange, createServer } from './server.ts';
import type { Toolset } from './toolset.ts';

/** Serves until the client closes standard input. Gives a function that tells the client that the tools changed. */
export function serveOverStdio(current: () => Toolset, onError: (error: Error) => void): () => void {
  let server: Server | undefined;
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: LIMITS.requestBytes });
  serveStdio(() => (server = createServer(current)), { transport, onerror: onError });
  return () => server && announceChange(server);
}
