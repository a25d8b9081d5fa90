import { randomBytes } from 'node:crypto';
import { Fault } from '../../base/fault.ts';
import { asArray, asObject, isObject, own, type JsonObject } from '../../base/json.ts';
import { parseStructure, stringifyExact } from '../exact-json.ts';
import { BYTES, essenceOf, isJson, isJsonSequence, MULTIPART } from '../media-type.ts';
import type { Body, FieldEncoding } from '../model.ts';
import { isHeaderValue } from './headers.ts';
import { encodeForQuery, joinPairs, pairsOf, percentEncode, textOf, verbatim, type Pair } from './styles.ts';

export interface Payload {
  contentType: string;
  bytes: string | Buffer;
}

interface FileValue {
  filename?: string;
  base64: string;
  contentType?: string;
}

export function writeBody(body: Body, value: unknown): Payload {
  const { mediaType: contentType } = body;
  switch (body.kind) {
    case 'json':
      if (body.otherTypes && Object.values(asObject(value)).flat().some(isFile)) {
        return writeMultipart({ ...body, mediaType: MULTIPART }, asObject(value));
      }
      return { contentType, bytes: stringifyExact(value) };
    case 'jsonLines': {
      // RFC 7464 puts a record separator before each.
      const start = isJsonSequence(essenceOf(contentType)) ? '\x1e' : '';
      return {
        contentType,
        bytes: asArray(value)
          .map((item) => `${start}${stringifyExact(item)}\n`)
          .join(''),
      };
    }
    case 'text':
      return { contentType: withCharset(contentType, textOf(value)), bytes: textOf(value) };
    case 'form':
      return { contentType, bytes: typeof value === 'string' ? value : writeForm(asObject(value), body.encoding) };
    case 'multipart':
      return writeMultipart(body, asObject(value));
    case 'bytes': {
      const file = (value ?? { base64: '' }) as FileValue;
      // A document that names one exact type means that type. `application/octet-stream` is one too.
      const given = essenceOf(file.contentType ?? '');
      const isOffered = body.otherTypes?.some((type) => given !== '' && given.startsWith(type.replace(/\*.*/, '')));
      return { contentType: isOffered || contentType.includes('*') ? typeOf(file) : contentType, bytes: bytesOf(file) };
    }
  }
}

/** Text goes out as UTF-8, which `text/*` does not imply. */
function withCharset(contentType: string, text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return contentType;
  const plain = contentType.replace(/;\s*charset=[^;]*/i, '');
  return plain !== contentType || /^text\//i.test(contentType) ? `${plain}; charset=utf-8` : contentType;
}

function wantsJson(encoding: FieldEncoding | undefined): boolean {
  return isJson(essenceOf(encoding?.contentType?.split(',')[0] ?? ''));
}

export function writeForm(fields: JsonObject, encodings: Body['encoding']): string {
  const pairs = Object.entries(fields).flatMap(([name, value]): Pair[] => {
    const encoding = own(encodings, name);
    const how = encoding?.serialization;
    if (how) return pairsOf(name, value, how, how.allowReserved ? encodeForQuery : percentEncode, percentEncode);
    const texts = wantsJson(encoding) ? [stringifyExact(value)] : (Array.isArray(value) ? value : [value]).map(textOf);
    return texts.map((text) => [percentEncode(name), percentEncode(text)]);
  });
  return joinPairs(pairs, '&');
}

function isFile(value: unknown): value is FileValue {
  if (!isObject(value) || typeof value.base64 !== 'string') return false;
  return Object.entries(value).every(
    ([key, text]) => /^(filename|base64|contentType)$/.test(key) && typeof text === 'string',
  );
}

function bytesOf(file: FileValue): Buffer {
  return Buffer.from(file.base64, 'base64');
}

function typeOf({ contentType }: FileValue, stated = ''): string {
  if (contentType !== undefined && !isHeaderValue(contentType)) {
    throw new Fault('Nothing was sent: the "contentType" of a file must not hold a line break or a control character.');
  }
  return contentType || (/^[^*,]+$/.test(stated) && isHeaderValue(stated) ? stated : BYTES);
}

interface Part {
  name: string;
  filename?: string;
  contentType?: string;
  bytes: string | Buffer;
}

function partsOf(name: string, value: unknown, encoding: FieldEncoding | undefined): Part[] {
  const items = Array.isArray(value) ? value : [value];
  if (encoding?.serialization && !items.some(isFile)) {
    return pairsOf(name, value, encoding.serialization, verbatim).map(([key, bytes]) => ({ name: key, bytes }));
  }
  const stated = encoding?.contentType;
  // The stated type of a list is that of each item, but a list of scalars in JSON can only mean the list as a whole.
  const isOneDocument = wantsJson(encoding) && !items.some((item) => typeof item === 'object');
  return (isOneDocument ? [value] : items).map((item): Part => {
    if (isFile(item))
      return { name, filename: item.filename || name, contentType: typeOf(item, stated), bytes: bytesOf(item) };
    const contentType = stated
      ?.split(',')
      .map((type) => type.trim())
      .find((type) => !type.includes('*') && isHeaderValue(type));
    if (typeof item === 'object' && item !== null) {
      return { name, contentType: wantsJson(encoding) ? contentType : 'application/json', bytes: stringifyExact(item) };
    }
    // A part that is labelled JSON must hold JSON, which a document's string often is already.
    const isBare = wantsJson(encoding) && (item === null || (typeof item === 'string' && !parseStructure(item)));
    return { name, contentType, bytes: isBare ? stringifyExact(item) : textOf(item) };
  });
}

/** Written here because `FormData` cannot give a part a content type without making it a file. */
function writeMultipart({ mediaType, encoding }: Body, fields: JsonObject): Payload {
  const boundary = `toolrack-${randomBytes(16).toString('hex')}`;
  const quoted = (text: string): string => `"${text.replace(/["\r\n]|\\$/g, percentEncode)}"`;
  const parts = Object.entries(fields).flatMap(([name, value]) => partsOf(name, value, own(encoding, name)));
  const chunks = parts.flatMap(({ name, filename, contentType, bytes }) => {
    const file = filename === undefined ? '' : `; filename=${quoted(filename)}`;
    const type = contentType ? `Content-Type: ${contentType}\r\n` : '';
    return [
      `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}\r\n${type}\r\n`,
      bytes,
      '\r\n',
    ];
  });
  const bytes = Buffer.concat(
    [...chunks, `--${boundary}--\r\n`].map((chunk) => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk)),
  );
  return { contentType: `${mediaType}; boundary=${boundary}`, bytes };
}
