import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { lazy } from '../base/collections.ts';
import type { JsonObject } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { toolError, type ToolResult } from '../tools/result/result.ts';
import { listDirectly, type McpTool, type ServedTool } from './listing.ts';

/** What one caller can list and call. */
export interface Toolset {
  list(): McpTool[];
  call(name: string, args: JsonObject, signal?: AbortSignal): Promise<ToolResult>;
}

/** Validation and HTTP are loaded at the first call, so that they do not delay the list. */
const executor = lazy(() => import('../upstream/execute.ts'));

export function toolsetOf(tools: ServedTool[]): Toolset {
  const byName = lazy(() => new Map(tools.map((tool) => [tool.name, tool])));
  return {
    list: lazy(() => listDirectly(tools)),
    async call(name, args, signal) {
      const served = byName().get(name);
      if (!served) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${clip(name, 100)}".`);
      if (served.needsApproval) {
        const why = served.tool.risk === 'deletes' ? 'deletes' : 'does not say what it does';
        return toolError(
          `Nothing was sent: ${name} ${why}, so a person must approve each call, and there is no way to ask one. ` +
            'Tell the person, who can make the call with "toolrack call".',
        );
      }
      return (await executor()).execute(served, args, signal);
    },
  };
}
