// OpenAPI's parameter styles: one value to the text that stands for it.
import { isObject } from '../../base/json.ts';
import { stringifyExact } from '../exact-json.ts';
import type { Serialization, Style } from '../model.ts';

export type Encode = (text: string) => string;
export type Pair = [name: string, value: string];

export const verbatim: Encode = (text) => text;

/** Leaves only RFC 3986's unreserved characters bare. */
export const percentEncode: Encode = (text) =>
  encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** For `allowReserved`: escapes stay, and so do reserved characters, but for those that would end or change the value. */
export const encodeForQuery: Encode = (text) =>
  text.replace(/%(?![\da-f]{2})|[^\w.~%:/?@!$'()*,;=-]+/gi, percentEncode);
export const encodeForPath: Encode = (text) =>
  text.replace(/%(?![\da-f]{2})|[^\w.~%:/@!$&'()*+,;=-]+/gi, percentEncode);

const DELIMITERS: Partial<Record<Style, string>> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' };

/** A value that is not taken apart any further. No style covers deeper structure, so that goes as JSON. */
export function textOf(value: unknown): string {
  if (value === null) return '';
  if (typeof value === 'number') return inDigits(value);
  return typeof value === 'object' ? stringifyExact(value) : String(value);
}

/** Outside JSON, many parsers take no exponent: 1e-7 goes as 0.0000001. */
function inDigits(value: number): string {
  const text = String(value);
  return text.includes('e')
    ? value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 })
    : text;
}

/** The items of a list, or the keys and values of an object, encoded and joined. */
function joined(value: unknown, { style, innerDelimiters = [] }: Serialization, encode: Encode): string {
  const join = (part: unknown, [delimiter, ...deeper]: string[]): string => {
    if (delimiter === undefined || typeof part !== 'object' || part === null) return encode(textOf(part));
    const items = Array.isArray(part) ? part : givenEntries(part).flat(1);
    return items.map((item) => join(item, deeper)).join(delimiter === ',' ? ',' : encode(delimiter));
  };
  return join(value, [DELIMITERS[style] ?? ',', ...innerDelimiters]);
}

function givenEntries(object: object): [string, unknown][] {
  return Object.entries(object).filter(([, member]) => member !== null);
}

/** What RFC 6570 takes for no value. */
export function isEmpty(value: unknown): boolean {
  return (
    typeof value === 'object' && value !== null && (Array.isArray(value) ? value : givenEntries(value)).length === 0
  );
}

/** For a query, a form or a cookie. As in RFC 6570, an empty list or object gives nothing. */
export function pairsOf(name: string, value: unknown, how: Serialization, encode: Encode, encodeName = encode): Pair[] {
  if (isEmpty(value)) return [];
  if (how.style === 'deepObject') return deepPairs(name, value).map(([key, text]) => [encodeName(key), encode(text)]);
  if (how.explode && Array.isArray(value)) {
    const [delimiter, ...innerDelimiters] = how.innerDelimiters ?? [];
    const style =
      (Object.keys(DELIMITERS) as Style[]).find((candidate) => DELIMITERS[candidate] === delimiter) ?? 'form';
    const inner: Serialization = { style, explode: false, innerDelimiters };
    return value.map((item) => [encodeName(name), delimiter ? joined(item, inner, encode) : encode(textOf(item))]);
  }
  if (how.explode && isObject(value)) {
    return givenEntries(value).flatMap(([key, member]) =>
      (Array.isArray(member) ? member : [member]).map((item): Pair => [encodeName(key), encode(textOf(item))]),
    );
  }
  return [[encodeName(name), joined(value, how, encode)]];
}

/** `a[b]=1`, and for what the specification leaves open, `a[b][0]=1`, as the APIs that use this style read it. */
function deepPairs(name: string, value: unknown): Pair[] {
  if (typeof value !== 'object' || value === null) return [[name, textOf(value)]];
  return Object.entries(value).flatMap(([key, member]) => deepPairs(`${name}[${key}]`, member));
}

/** For a path or a header. */
export function segmentOf(name: string, value: unknown, how: Serialization, encode: Encode): string {
  if (how.style === 'matrix') {
    const pairs = pairsOf(name, value, how, encode);
    return pairs.map(([key, text]) => (text === '' ? `;${key}` : `;${key}=${text}`)).join('');
  }
  const prefix = how.style === 'label' ? '.' : '';
  if (!how.explode || typeof value !== 'object' || value === null) return prefix + joined(value, how, encode);
  const parts = Array.isArray(value)
    ? value.map((item) => encode(textOf(item)))
    : givenEntries(value).map(([key, member]) => `${encode(key)}=${encode(textOf(member))}`);
  return prefix + parts.join(prefix || ',');
}

export function joinPairs(pairs: Pair[], separator: string): string {
  return pairs.map(([name, value]) => `${name}=${value}`).join(separator);
}
