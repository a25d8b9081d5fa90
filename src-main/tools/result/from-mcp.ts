// Another MCP server's result, in the shape of every other.
import { asArray, asObject, asText, nestsDeeperThan, type JsonObject } from '../../base/json.ts';
import { excessIn } from '../../base/json-gauge.ts';
import { LIMITS } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { parseExact } from '../exact-json.ts';
import { BYTES } from '../media-type.ts';
import { deliver } from './deliver.ts';
import { blockOf, MESSAGE_LENGTH, type Reading } from './from-answer.ts';
import { toolError, type ToolResult } from './result.ts';

export function resultOfMcp(answer: JsonObject, { toolName, isWrite, redactor, delivery }: Reading): ToolResult {
  const blocks = asArray(answer.content).map(asObject);
  const parts = blocks.flatMap(partOf);
  const { structuredContent: structured } = answer;
  const accepted = isWrite ? ' The call was carried out, so do not repeat it.' : '';
  if (nestsDeeperThan([parts, structured], LIMITS.nesting)) {
    return toolError(`The result is nested more than ${LIMITS.nesting} levels deep, which is the limit.${accepted}`);
  }
  const data = redactor.value(dataOf(parts, structured));
  if (answer.isError) {
    const said = redactor.value(parts.length > 0 ? dataOf(parts, undefined) : structured) ?? '';
    return toolError(
      `The MCP server's tool failed.\n${clip(asText(said) ?? JSON.stringify(said), MESSAGE_LENGTH)}`.trim(),
    );
  }

  const files = blocks.flatMap(fileOf);
  if (files.some(({ bytes }) => redactor.finds(bytes))) {
    return toolError(`The result has a file that holds the secret, so it is withheld.${accepted}`);
  }
  // Words beside structured content are for the model too.
  const words = structured === undefined ? '' : parts.filter((part) => typeof part === 'string').join('\n');
  const rest = { ...(words && words !== structured && { text: clip(redactor.text(words), MESSAGE_LENGTH) }) };
  const result = deliver({ data, rest, isWrite }, delivery);
  for (const { bytes, mimeType } of files) result.content.push(blockOf(bytes, redactor.text(mimeType), toolName));
  return result;
}

function dataOf(parts: unknown[], structured: unknown): unknown {
  if (structured === undefined) return parts.length > 1 ? parts : (parts[0] ?? null);
  // The same JSON as text still has the digits that a double has rounded.
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'string' && /^-?\d{16,}$/.test(value) ? Number(value) : value;
  const json = JSON.stringify(structured, rounded);
  return parts.find((part) => typeof part === 'object' && JSON.stringify(part, rounded) === json) ?? structured;
}

/** What a block adds to `data`. */
function partOf(block: JsonObject): unknown[] {
  const { type, text, uri, name, description, mimeType } = block;
  if (type === 'text') return [valueOf(asText(text) ?? '')];
  if (type === 'resource_link') return [{ uri, name, description, mimeType }];
  const resource = asObject(block.resource);
  return 'text' in resource ? [{ uri: resource.uri, mimeType: resource.mimeType, text: resource.text }] : [];
}

/** Most servers answer with JSON in a text block, which a select can only reach as a value. */
function valueOf(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) && !excessIn(text) ? parseExact(text) : text;
  } catch {
    return text;
  }
}

function fileOf(block: JsonObject): { bytes: Buffer; mimeType: string }[] {
  const { data, blob = data, mimeType } = block.type === 'resource' ? asObject(block.resource) : block;
  return typeof blob === 'string' ? [{ bytes: Buffer.from(blob, 'base64'), mimeType: asText(mimeType) ?? BYTES }] : [];
}
