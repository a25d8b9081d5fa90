import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { localhostAllowedHostnames, validateHostHeader } from '@modelcontextprotocol/server';
import { cached } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { inMiB, LIMITS } from '../base/limits.ts';
import { listenOnLoopback, type Listening } from '../base/listen.ts';
import { agentWithToken } from '../library/agents.ts';
import type { LibraryView } from '../library/store.ts';
import { agentToolset } from './agent-toolset.ts';
import { Endpoint } from './endpoint.ts';

export { DEFAULT_PORT, serverPort } from './port.ts';

class Refusal extends Fault {
  constructor(
    readonly status: number,
    message: string,
    readonly code = -32000,
  ) {
    super(message);
  }
}

/** Serves every agent of the library on loopback, and follows the library as it changes. The URL ends in `/mcp`. */
export async function serveHttp(library: LibraryView, port: number, path = '/mcp'): Promise<Listening> {
  const endpoints = new Map<string, Endpoint>();
  const endpointFor = (request: IncomingMessage): Endpoint => {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const agent = token && library.read(({ root }) => agentWithToken(root, token));
    if (!agent) throw new Refusal(401, "A valid agent's token is needed, as the header Authorization: Bearer TOKEN.");
    const { tokenHash } = agent;
    return cached(endpoints, tokenHash, () => {
      return new Endpoint(agentToolset(library, ({ agents }) => agents.find((other) => other.tokenHash === tokenHash)));
    });
  };

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    checkCaller(request);
    const endpoint = endpointFor(request);
    if (request.url?.split('?')[0] !== path) throw new Refusal(404, `The MCP endpoint is ${path}.`);
    const body = request.method === 'POST' ? await readJson(request) : undefined;
    await toNodeHandler({ fetch: (web) => endpoint.handle(web, body) })(request, response, body);
  };
  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => refuse(response, error));
  });
  const listening = await listenOnLoopback(server, port);

  const unwatch = library.watch(() => {
    for (const [tokenHash, endpoint] of endpoints) {
      if (isValid(library, tokenHash)) endpoint.announceIfChanged();
      else {
        endpoints.delete(tokenHash);
        void endpoint.close();
      }
    }
  });
  return {
    url: listening.url + path,
    async close() {
      unwatch();
      await Promise.all([...endpoints.values()].map((endpoint) => endpoint.close()));
      await listening.close();
    },
  };
}

function isValid(library: LibraryView, hash: string): boolean {
  try {
    return library.read(({ root }) => root.agents.some(({ tokenHash }) => tokenHash === hash));
  } catch {
    // While the library cannot be read, nobody is known.
    return false;
  }
}

/** A web page can reach loopback too: under a name of its own that resolves here, or from its own origin. */
function checkCaller({ headers: { host, origin } }: IncomingMessage): void {
  if (!validateHostHeader(host, localhostAllowedHostnames()).ok)
    throw new Refusal(403, 'The Host must be a loopback name.');
  if (origin !== undefined && origin !== `http://${host}`)
    throw new Refusal(403, 'Requests from web pages are not allowed.');
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const tooLarge = (): Refusal =>
    new Refusal(413, `The request is larger than ${inMiB(LIMITS.requestBytes)}, which is the limit.`);
  if (Number(request.headers['content-length']) > LIMITS.requestBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > LIMITS.requestBytes) throw tooLarge();
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, 'The request is not valid JSON.', -32700);
  }
}

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const { status, code } = error instanceof Refusal ? error : { status: 500, code: -32603 };
  const message = error instanceof Fault ? error.message : 'Internal error';
  // What is left of the request is thrown away, so that its sender gets as far as reading the answer.
  response.req.resume();
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } }));
}
