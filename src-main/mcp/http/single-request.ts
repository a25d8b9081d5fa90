import { WebStandardStreamableHTTPServerTransport, type Server } from '@modelcontextprotocol/server';
import { asObject } from '../../base/json.ts';

const CUT_OFF = {
  jsonrpc: '2.0',
  id: null,
  error: { code: -32000, message: 'Outcome unknown: the token was withdrawn, or the server stopped, during the call.' },
};

/** Whether a request that came with no handshake has any use for a stream. */
export function needsStream({ headers }: Request, body: unknown): boolean {
  const { progressToken } = asObject(asObject(asObject(body).params)._meta);
  return progressToken !== undefined && (headers.get('accept')?.includes('text/event-stream') ?? false);
}

/** Answers a request that came with no handshake, as from a script, with plain JSON. */
export async function answerSingle(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  // The transport insists on both, though it will send no stream.
  request.headers.set('accept', 'application/json, text/event-stream');
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  // A transport that is closed never answers.
  const closed = new Promise<Response>((resolve) => {
    server.onclose = () => resolve(Response.json(CUT_OFF, { status: 503 }));
  });
  await server.connect(transport);
  request.signal.addEventListener('abort', () => void server.close());
  try {
    request.signal.throwIfAborted();
    return await Promise.race([transport.handleRequest(request, { parsedBody }), closed]);
  } finally {
    void server.close();
  }
}
