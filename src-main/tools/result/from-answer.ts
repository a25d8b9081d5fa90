import { STATUS_CODES } from 'node:http';
import type { JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { essenceOf } from '../media-type.ts';
import { adviceFor } from './advice.ts';
import { withoutSecrets } from './clean.ts';
import { deliver, type Delivery } from './deliver.ts';
import { readContent, type Content } from './read-body.ts';
import type { Redactor } from './redact.ts';
import { toolError, toolResult, type ContentBlock, type ToolResult } from './result.ts';
import { shorten } from './shorten.ts';

export interface Answer {
  status: number;
  /** By name in lower case. */
  headers: Record<string, string>;
  bytes: Buffer;
  /** Why a stream was not read to its end. */
  incomplete?: string;
  /** Why a redirect was not followed. */
  notFollowed?: string;
  /** The API took a write, and this is the answer from where it sent the caller to see the outcome. */
  isSeeOther?: boolean;
}

export interface Reading {
  toolName: string;
  isWrite: boolean;
  redactor: Redactor;
  /** With the group's response check on: each way in which an answer differs from the document. */
  check?: (data: unknown) => string[];
  delivery?: Delivery;
}

const SHOWN_HEADERS =
  /^(link|etag|retry-after|content-range|(content-|operation-)?location)$|rate-?limit|pagination|paging|continuation|cursor|(^|-)((next|prev|previous|per|total)?(pages?(count|size|token)?|count)|next(token|link)?|prev|previous|has-?more|total|offset|limit|quota)(-|$)/;
export const MESSAGE_LENGTH = 4000;

export function resultOf(answer: Answer, reading: Reading): ToolResult {
  const { status, bytes } = answer;
  const { redactor, isWrite, check } = reading;
  const isFailure = status < 200 || status > 299;
  const content = readContent(bytes, answer.headers['content-type'], isFailure);
  const headers = shownHeaders(answer, redactor);
  const answered = (): string => `The API answered ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}`;
  const failure = (what: string, advice: string): ToolResult =>
    toolError(
      [answered() + what, messageOf(content, redactor), headers && `Headers: ${JSON.stringify(headers)}`, advice]
        .filter(Boolean)
        .join('\n'),
    );
  const accepted = isWrite
    ? 'The API accepted the call, so do not repeat it. Read the state to see the outcome.'
    : 'Tell the person if this goes on.';

  if (isFailure && answer.isSeeOther) return failure(' where its 303 led.', accepted);
  if (isFailure) return failure('.', answer.notFollowed ?? adviceFor(status, isWrite));
  if (content.kind === 'broken') return failure(`, but its body is ${content.reason}.`, accepted);
  if (content.kind === 'binary' && (redactor.finds(bytes) || redactor.finds(content.mimeType)))
    return failure(', with a file that holds the secret, so it is withheld.', accepted);
  // Checked as the API wrote it, where a large integer is still an integer.
  const differences =
    check?.(content.kind === 'json' ? JSON.parse(content.text) : content.kind === 'binary' ? null : content.data) ?? [];
  if (differences.length > 0) {
    return failure(
      `, but the answer does not match the document's schema: ${redactor.text(differences.join(' '))}`,
      accepted,
    );
  }

  const rest: JsonObject = { ...(headers && { headers }), ...(answer.incomplete && { incomplete: answer.incomplete }) };
  if (content.kind !== 'binary') {
    // Secrets go before a select runs, which could otherwise read a secret out in pieces.
    const { data, json } = withoutSecrets(content, redactor);
    const isChecked = check !== undefined;
    const result = deliver({ data, json, rest, isWrite, isChecked }, reading.delivery);
    // An image that is written as text, as SVG is, is both.
    const type = content.kind === 'text' && json ? essenceOf(answer.headers['content-type'] ?? '') : '';
    if (type.startsWith('image/')) result.content.push(blockOf(bytes, redactor.text(type), reading.toolName));
    return result;
  }
  const attachment = { contentType: content.mimeType, bytes: bytes.length };
  const result = toolResult({ data: null, attachment, ...rest });
  result.content.push(blockOf(bytes, content.mimeType, reading.toolName));
  return result;
}

function shownHeaders({ headers }: Answer, redactor: Redactor): Record<string, string> | undefined {
  let shown: Record<string, string> | undefined;
  for (const name in headers) if (SHOWN_HEADERS.test(name)) (shown ??= {})[name] = redactor.text(headers[name]!);
  return shown;
}

function messageOf(content: Content, redactor: Redactor): string {
  if (content.kind === 'empty' || content.kind === 'binary') return '';
  if (content.kind !== 'json') return clip(redactor.text(content.text).trim(), MESSAGE_LENGTH);
  const { value } = shorten(withoutSecrets(content, redactor).data, LIMITS.resultCharacters);
  return clip(JSON.stringify(value), MESSAGE_LENGTH);
}

export function blockOf(bytes: Buffer, mimeType: string, toolName: string): ContentBlock {
  const data = bytes.toString('base64');
  const [type] = mimeType.split('/');
  if (type === 'image' || type === 'audio') return { type, data, mimeType };
  return { type: 'resource', resource: { uri: `toolrack://results/${toolName}`, mimeType, blob: data } };
}
