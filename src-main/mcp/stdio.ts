import type { Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { inMiB, LIMITS } from '../base/limits.ts';
import { linesUpTo } from './request-lines.ts';
import { announceChange, createServer, type Service } from './server.ts';

/** Serves until the client closes standard input. Gives a function that tells the client that the tools changed. */
export function serveOverStdio(
  service: Service,
  onError: (error: Error) => void,
  requestBytes: number = LIMITS.requestBytes,
): () => void {
  let server: Server | undefined;
  // The SDK's own limit would end the connection, and leave the request unanswered.
  const input = linesUpTo(requestBytes, (id) => {
    const message = `The request is larger than ${inMiB(requestBytes)}, which is the limit.`;
    process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32600, message } })}\n`);
  });
  const transport = new StdioServerTransport(process.stdin.pipe(input), process.stdout, { maxBufferSize: Infinity });
  serveStdio(() => (server = createServer(service)), { transport, onerror: onError });
  return () => server && announceChange(server);
}
