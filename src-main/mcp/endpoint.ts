import { randomUUID } from 'node:crypto';
import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
  type McpHttpHandler,
  type Server,
} from '@modelcontextprotocol/server';
import { asObject } from '../base/json.ts';
import type { Gate } from './gate/gate.ts';
import { answerSingle, needsStream } from './http/single-request.ts';
import { announceChange, createServer } from './server.ts';

/** Clients seldom end their sessions. One whose session was dropped gets 404, and by the protocol starts another. */
const MOST_SESSIONS = 100;
const NO_SESSION = { jsonrpc: '2.0', id: null, error: { code: -32001, message: 'Session not found' } };

/** Streamable HTTP for one token. Nothing here is shared, so one agent cannot reach another's sessions. */
export class Endpoint {
  readonly gate: Gate;
  /** For the stateless revision, and for streams that come with no handshake. */
  readonly #stateless: McpHttpHandler;
  readonly #singles = new Set<Server>();
  /** Clients of older revisions need a session to cancel calls and to hear of changes. The least used is first. */
  readonly #sessions = new Map<string, { transport: WebStandardStreamableHTTPServerTransport; server: Server }>();

  constructor(gate: Gate) {
    this.gate = gate;
    this.#stateless = createMcpHandler(() => createServer(gate));
  }

  async handle(request: Request, parsedBody: unknown): Promise<Response> {
    const id = request.headers.get('mcp-session-id');
    // Only the stateless revision sends Mcp-Method, and asking the SDK would have it read each such request twice.
    const isStateless =
      id === null && request.headers.has('mcp-method') && asObject(parsedBody).method !== 'initialize';
    if (isStateless || !(await isLegacyRequest(request, parsedBody)))
      return this.#stateless.fetch(request, { parsedBody });
    if (id === null) return this.#withoutSession(request, parsedBody);

    const session = this.#sessions.get(id);
    if (!session) return Response.json(NO_SESSION, { status: 404 });
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    return session.transport.handleRequest(request, { parsedBody });
  }

  announceIfChanged(): void {
    if (!this.gate.hasChanged()) return;
    this.#stateless.notify.toolsChanged();
    for (const { server } of this.#sessions.values()) announceChange(server);
  }

  async close(): Promise<void> {
    await Promise.allSettled([
      this.#stateless.close(),
      ...[...this.#sessions.values()].map(({ server }) => server.close()),
      ...[...this.#singles].map((server) => server.close()),
    ]);
  }

  async #withoutSession(request: Request, parsedBody: unknown): Promise<Response> {
    if (isInitializeRequest(parsedBody)) return (await this.#open()).handleRequest(request, { parsedBody });
    if (request.method !== 'POST' || needsStream(request, parsedBody))
      return this.#stateless.fetch(request, { parsedBody });
    const server = createServer(this.gate);
    this.#singles.add(server);
    return answerSingle(server, request, parsedBody).finally(() => this.#singles.delete(server));
  }

  async #open(): Promise<WebStandardStreamableHTTPServerTransport> {
    const server = createServer(this.gate);
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: async (id) => {
        this.#sessions.set(id, { transport, server });
        server.onclose = () => this.#sessions.delete(id);
        const [oldest] = this.#sessions.values();
        if (this.#sessions.size > MOST_SESSIONS) await oldest?.server.close();
      },
    });
    await server.connect(transport);
    return transport;
  }
}
