import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { messageOf } from '../../base/fault.ts';
import { nestsDeeperThan } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { countOf } from '../../base/text.ts';
import { parseExact } from '../exact-json.ts';
import { BYTES, essenceOf, isJson, isText } from '../media-type.ts';

export type Content =
  | { kind: 'json'; data: unknown; text: string }
  | { kind: 'text'; data: string; text: string }
  | { kind: 'empty'; data: null }
  | { kind: 'binary'; mimeType: string }
  | { kind: 'broken'; reason: string; text: string };

/** Objects and lists take some fifty bytes each once parsed, however short they are as text. */
const MOST_CONTAINERS = 5_000_000;

function hasTooManyContainers(text: string): boolean {
  return text.length >= 2 * MOST_CONTAINERS && countOf(text, '{[') > MOST_CONTAINERS;
}

/** A failure's message is read as text under any label. */
export function readContent(bytes: Buffer, contentType = '', isFailure = false): Content {
  if (bytes.length === 0) return { kind: 'empty', data: null };
  const essence = essenceOf(contentType);
  const charset = /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1];
  const isUnlabelledText = (essence === '' || (isFailure && !isJson(essence))) && isUtf8(bytes) && !bytes.includes(0);
  const isLabelledText =
    isText(essence) ||
    (charset !== undefined && charset !== 'binary' && /^application\/(?!octet|pdf)/.test(essence) && isUtf8(bytes));
  if (!isJson(essence) && !isLabelledText && !isUnlabelledText) return { kind: 'binary', mimeType: essence || BYTES };

  const text = legacyHookDecode(bytes, normalizeEncoding(charset ?? '') ?? 'utf-8');
  if (!isJson(essence) && !isUnlabelledText) return { kind: 'text', data: text, text };
  if (!/\S/.test(text)) return { kind: 'empty', data: null };
  if (hasTooManyContainers(text)) {
    return { kind: 'broken', reason: 'JSON with over five million objects and lists, which is the limit', text };
  }
  try {
    const data = parseExact(text);
    if (text.length <= LIMITS.nesting * 2 || !nestsDeeperThan(data, LIMITS.nesting))
      return { kind: 'json', data, text };
    return { kind: 'broken', reason: `JSON nested more than ${LIMITS.nesting} levels deep, which is the limit`, text };
  } catch (error) {
    if (isUnlabelledText) return { kind: 'text', data: text, text };
    // The parser's own message may quote the text, and with it part of a secret.
    const position = / at position \d+/.exec(messageOf(error))?.[0] ?? '';
    return { kind: 'broken', reason: `not valid JSON${position}, although it is labelled so`, text };
  }
}
