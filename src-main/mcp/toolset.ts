import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { lazy } from '../base/collections.ts';
import type { JsonObject } from '../base/json.ts';
import { clip } from '../base/text.ts';
import type { Mode } from '../library/model.ts';
import type { ToolResult } from '../tools/result/result.ts';
import type { Call } from './call.ts';
import type { McpTool, ServedTool } from './listing.ts';
import { offerOf } from './offer.ts';

/** What one caller can list and call. */
export interface Toolset {
  list(): McpTool[];
  call(name: string, args: JsonObject, call: Call): Promise<ToolResult>;
}

// Validation, HTTP and search are loaded at their first use, so that they do not delay the list.
const toolCalls = lazy(() => import('./call-tool.ts'));
const ownCalls = lazy(() => import('./own-calls.ts'));

/** `keeper` owns the results that are kept. An agent has the same one when its tools change. */
export function toolsetOf(tools: ServedTool[], mode: Mode = 'auto', keeper: symbol = Symbol()): Toolset {
  const offer = offerOf(tools, mode);
  const caller = { offer, keeper };
  return {
    list: offer.list,
    async call(name, args, call) {
      const served = offer.mode() === 'direct' && offer.find(name);
      if (served) return (await toolCalls()).callTool(caller, served, args, call);
      const result = await (await ownCalls()).callOwnTool(caller, name, args, call);
      if (result) return result;
      call.onRefused?.(name);
      const hint = offer.mode() === 'search' ? ' Tools that search_tools finds are called through those listed.' : '';
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${clip(name, 100)}".${hint}`);
    },
  };
}
