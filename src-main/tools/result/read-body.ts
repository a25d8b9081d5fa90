import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { messageOf } from '../../base/fault.ts';
import { excessIn } from '../../base/json-gauge.ts';
import { exactJson } from '../exact-json.ts';
import { BYTES, essenceOf, isJson, isText } from '../media-type.ts';

export type Content =
  /** `exact` is the JSON that `data` was parsed from. */
  | { kind: 'json'; data: unknown; text: string; exact: string }
  | { kind: 'text'; data: string; text: string }
  | { kind: 'empty'; data: null }
  | { kind: 'binary'; mimeType: string }
  | { kind: 'broken'; reason: string; text: string };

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
  const excess = excessIn(text);
  if (excess) return isUnlabelledText ? { kind: 'text', data: text, text } : { kind: 'broken', reason: excess, text };
  try {
    const exact = exactJson(text);
    return { kind: 'json', data: JSON.parse(exact), text, exact };
  } catch (error) {
    if (isUnlabelledText) return { kind: 'text', data: text, text };
    // The parser's own message may quote the text, and with it part of a secret.
    const position = / at position \d+/.exec(messageOf(error))?.[0] ?? '';
    return { kind: 'broken', reason: `not valid JSON${position}, although it is labelled so`, text };
  }
}
