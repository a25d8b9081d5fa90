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

/** Some clients show a model only the text, and others only the structure. */
export function toolResult(result: JsonObject, text: string = JSON.stringify(result)): ToolResult {
  return { content: [{ type: 'text', text }], structuredContent: result };
}
