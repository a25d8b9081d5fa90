import type { JsonObject } from '../../base/json.ts';

export type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'image' | 'audio'; data: string; mimeType: string }
  | { type: 'resource'; resource: { uri: string; mimeType: string; blob: string } };

/** The result of a call, in MCP's shape. The first block is always text. */
export type ToolResult = {
  content: [{ type: 'text'; text: string }, ...ContentBlock[]];
  structuredContent?: JsonObject;
  isError?: true;
};

export function toolError(text: string): ToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}
