import {
  CLIENT_CAPABILITIES_META_KEY,
  Server,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { asObject, isObject, type JsonObject } from '../base/json.ts';
import { version } from '../base/version.ts';
import type { ToolResult } from '../tools/result/result.ts';
import type { McpTool } from './listing.ts';
import { Progress } from './progress.ts';

/** What a server offers to one caller. */
export interface Service {
  list(): McpTool[];
  call(name: string, args: JsonObject, exchange: Exchange): Promise<ToolResult | InputRequiredResult>;
  /** How long a client of an older revision may take over an elicitation. */
  readonly approvalSeconds?: number;
}

/** The client's side of one call. */
export interface Exchange {
  signal: AbortSignal;
  /** Present where the call comes again with the answer to an elicitation. */
  requestState?: unknown;
  inputResponses?: JsonObject;
  canElicit(): boolean;
  /** Tells the client what it waits for. The signal also says when nobody is left to take the result. */
  during<T>(what: string, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

/** An MCP server, for any transport and protocol revision. */
export function createServer(service: Service): Server {
  const { approvalSeconds } = service;
  const server = new Server(
    { name: 'toolrack', version },
    {
      capabilities: { tools: { listChanged: true } },
      ...(approvalSeconds && { inputRequired: { roundTimeoutMs: approvalSeconds * 1000 } }),
    },
  );
  server.setRequestHandler('tools/list', () => ({ tools: service.list() }));
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const progress = Progress.of(context);
    try {
      return await service.call(params.name, params.arguments ?? {}, exchangeOf(server, context, progress));
    } finally {
      progress?.stop();
    }
  });
  return server;
}

function exchangeOf(server: Server, { mcpReq, http }: ServerContext, progress?: Progress): Exchange {
  return {
    signal: mcpReq.signal,
    requestState: mcpReq.requestState(),
    inputResponses: mcpReq.inputResponses,
    canElicit() {
      const declared = asObject(mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
      const { elicitation } = asObject(declared);
      return isObject(elicitation) && ('form' in elicitation || !('url' in elicitation));
    },
    async during(what, work) {
      progress?.say(what);
      try {
        // In a session, a broken connection does not cancel its call.
        return await work(http?.req ? AbortSignal.any([mcpReq.signal, http.req.signal]) : mcpReq.signal);
      } finally {
        progress?.say();
      }
    },
  };
}

/** A client that has gone needs no news. */
export function announceChange(server: Server): void {
  server.sendToolListChanged().catch(() => {});
}
