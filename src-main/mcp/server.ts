import {
  CLIENT_CAPABILITIES_META_KEY,
  isInputRequiredResult,
  Server,
  type CallToolRequestParams,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { asObject, isObject, type JsonObject } from '../base/json.ts';
import { version } from '../base/version.ts';
import type { ToolResult } from '../tools/result/result.ts';
import type { McpTool } from './listing.ts';
import { Progress } from './progress.ts';
import type { ReadyList } from './ready-list.ts';

/** What a server offers to one caller. */
export interface Service {
  list(): McpTool[] | ReadyList;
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
  // The SDK hands a list on to the transport as it is.
  server.setRequestHandler('tools/list', () => ({ tools: service.list() as McpTool[] }));
  answerCalls(server, async ({ name, arguments: args = {} }, context) => {
    const progress = Progress.of(context);
    try {
      return await service.call(name, args, exchangeOf(server, context, progress));
    } finally {
      progress?.stop();
    }
  });
  return server;
}

type Handler = (params: CallToolRequestParams, context: ServerContext) => ReturnType<Service['call']>;

/**
 * Around a handler, the SDK checks the request twice and then the result. A plain call is answered before that. Any
 * other goes on to the SDK, which words what is wrong with it, or puts a question to the client as its revision wants.
 */
function answerCalls(server: Server, handle: Handler): void {
  const questions = new WeakMap<AbortSignal, InputRequiredResult>();
  server.use('tools/call', async (request, context, next) => {
    const { name, arguments: args = {} } = asObject(request.params);
    if (typeof name === 'string' && isObject(args) && context.mcpReq.requestState() === undefined) {
      const result = await handle({ name, arguments: args }, context);
      if (!isInputRequiredResult(result)) return result;
      questions.set(context.mcpReq.signal, result);
    }
    return next(request, context);
  });
  server.setRequestHandler('tools/call', ({ params }, context) => {
    const question = questions.get(context.mcpReq.signal);
    questions.delete(context.mcpReq.signal);
    return question ?? handle(params, context);
  });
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
