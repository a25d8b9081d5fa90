import type { JsonObject } from '../base/json.ts';
import type { ToolResult } from '../tools/result/result.ts';
import type { ServedTool } from './listing.ts';

/** One `tools/call`, as a toolset sees it. In search mode the tool that it is about is only known on the way. */
export interface Call {
  signal?: AbortSignal;
  /** Comes before every request to an API. A result is a refusal, and nothing may be sent. */
  admit(served: ServedTool, args: JsonObject): Promise<ToolResult | undefined>;
  /** The API answered. */
  onStatus?(status: number): void;
  /** The call was for this tool, which the caller does not have, or not in that way. */
  onRefused?(name: string): void;
}

/** For tools that no library stands behind, so that there is nothing to approve and nothing to log. */
export function unguardedCall(signal?: AbortSignal): Call {
  return { signal, admit: async () => undefined };
}
