import type { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { LIMITS } from '../base/limits.ts';
import { announceChange, createServer, type Service } from './server.ts';
import { StdioTransport } from './stdio-transport.ts';

/** Serves until the client closes standard input. Gives a function that tells the client that the tools changed. */
export function serveOverStdio(
  service: Service,
  onError: (error: Error) => void,
  requestBytes: number = LIMITS.requestBytes,
): () => void {
  let server: Server | undefined;
  serveStdio(() => (server = createServer(service)), { transport: new StdioTransport(requestBytes), onerror: onError });
  return () => server && announceChange(server);
}
