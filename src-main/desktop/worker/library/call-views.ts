// What the page is given of a call: the form for its arguments, its request and its answer.
import { asArray, asObject, type JsonObject } from '../../../base/json.ts';
import { LIMITS } from '../../../base/limits.ts';
import { clip } from '../../../base/text.ts';
import { formFields } from '../../../tools/arguments/form.ts';
import { FILE } from '../../../tools/schema/view.ts';
import type { Outgoing } from '../../../upstream/exchange.ts';
import { requestText } from '../../../upstream/request-text.ts';
import type { AnswerView, CallField } from '../../contract/agents.ts';

/** Characters of a request or an answer. */
const MOST_SHOWN = 200_000;
/** As base64, a file takes a third more. */
const MOST_FILE_BYTES = LIMITS.requestBytes * 0.75;

/** The schema may be another deployment's, so a file is known by its keys. */
function isFile(schema: unknown): boolean {
  const keys = Object.keys(asObject(asObject(schema).properties));
  return keys.sort().join() === Object.keys(FILE.properties!).sort().join();
}

export function callFields(inputSchema: unknown): CallField[] {
  const properties = asObject(asObject(inputSchema).properties);
  return formFields(inputSchema).map((field) => {
    const schema = asObject(properties[field.key]);
    const many = isFile(schema.items);
    return many || isFile(schema) ? { ...field, files: { many, mostBytes: MOST_FILE_BYTES } } : field;
  });
}

export function requestView(request: Outgoing): string {
  return clip(requestText(request), MOST_SHOWN);
}

/** `reword` is for the text of an error. */
export async function answerView(
  call: () => Promise<JsonObject>,
  reword = (text: string) => text,
): Promise<AnswerView> {
  const start = performance.now();
  const { content, structuredContent, isError } = await call();
  const milliseconds = Math.round(performance.now() - start);
  const blocks = asArray(content).map(asObject);
  const texts = blocks.flatMap(({ text }) => (typeof text === 'string' ? text : []));
  const text = structuredContent && !isError ? JSON.stringify(structuredContent, null, 2) : texts.join('\n');
  return {
    isError: isError === true,
    text: clip(isError ? reword(text) : text, MOST_SHOWN),
    attachments: blocks.filter(({ type }) => type !== 'text').map(attachmentOf),
    milliseconds,
  };
}

function attachmentOf(block: JsonObject): AnswerView['attachments'][number] {
  const { mimeType = block.type, data, blob, text } = { ...asObject(block.resource), ...block };
  const base64 = String(data ?? blob ?? '');
  const bytes = typeof text === 'string' ? Buffer.byteLength(text) : Buffer.byteLength(base64, 'base64');
  const isShown = block.type === 'image' && bytes <= MOST_FILE_BYTES;
  return { type: String(mimeType), bytes, image: isShown ? base64 : undefined };
}
