import { randomUUID } from 'node:crypto';
import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
  type McpHttpHandler,
  type Server,
} from '@modelcontextprotocol/server';
import { changeDetector } from './agent-toolset.ts';
import { announceChange, createServer } from './server.ts';
import type { Toolset } from './toolset.ts';

/** Clients seldom end their sessions. One whose session was dropped gets 404, and by the protocol starts another. */
const MOST_SESSIONS = 100;
const NO_SESSION = { jsonrpc: '2.0', id: null, error: { code: -32001, message: 'Session not found' } };

/** Streamable HTTP for one token. Nothing here is shared, so one agent cannot reach another's sessions. */
export class Endpoint {
  readonly #current: () => Toolset;
  readonly #hasChanged: () => boolean;
  /** For the stateless revision, and for single calls that come with no handshake. */
  readonly #stateless: McpHttpHandler;
  /** Clients of older revisions need a session to cancel calls and to hear of changes. The least used is first. */
  readonly #sessions = new Map<string, { transport: WebStandardStreamableHTTPServerTransport; server: Server }>();

  constructor(current: () => Toolset) {
    this.#current = current;
    this.#hasChanged = changeDetector(current);
    this.#stateless = createMcpHandler(() => createServer(current));
  }

  async handle(request: Request, parsedBody: unknown): Promise<Response> {
    const id = request.headers.get('mcp-session-id');
    const needsSession = id !== null || isInitializeRequest(parsedBody);
    if (!needsSession || !(await isLegacyRequest(request, parsedBody)))
      return this.#stateless.fetch(request, { parsedBody });
    if (id === null) return (await this.#open()).handleRequest(request, { parsedBody });

    const session = this.#sessions.get(id);
    if (!session) return Response.json(NO_SESSION, { status: 404 });
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    return session.transport.handleRequest(request, { parsedBody });
  }

  announceIfChanged(): void {
    if (!this.#hasChanged()) return;
    this.#stateless.notify.toolsChanged();
    for (const { server } of this.#sessions.values()) announceChange(server);
  }

  async close(): Promise<void> {
    await Promise.allSettled([
      this.#stateless.close(),
      ...[...this.#sessions.values()].map(({ server }) => server.close()),
    ]);
  }

  async #open(): Promise<WebStandardStreamableHTTPServerTransport> {
    const server = createServer(this.#current);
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
