import type { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { closeBeforeEnd, exitIfBlocked } from '../base/ending.ts';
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
  const transport = new StdioTransport(requestBytes);
  const serving = serveStdio(() => (server = createServer(service)), { transport, onerror: onError });
  closeBeforeEnd(() => serving.close());
  process.stdin.once('end', exitIfBlocked);
  return () => server && announceChange(server);
}
