import type { Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { inMiB, LIMITS } from '../base/limits.ts';
import { linesUpTo } from './request-lines.ts';
import { announceChange, createServer } from './server.ts';
import type { Toolset } from './toolset.ts';

/** Serves until the client closes standard input. Gives a function that tells the client that the tools changed. */
export function serveOverStdio(current: () => Toolset, onError: (error: Error) => void): () => void {
  let server: Server | undefined;
  // The SDK's own limit would end the connection, and leave the request unanswered.
  const input = linesUpTo(LIMITS.requestBytes, (id) => {
    const message = `The request is larger than ${inMiB(LIMITS.requestBytes)}, which is the limit.`;
    process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32600, message } })}\n`);
  });
  const transport = new StdioServerTransport(process.stdin.pipe(input), process.stdout, { maxBufferSize: Infinity });
  serveStdio(() => (server = createServer(current)), { transport, onerror: onError });
  return () => server && announceChange(server);
}
