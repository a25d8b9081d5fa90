import { unescape } from 'node:querystring';
import { asObject } from '../../base/json.ts';
import { refusal, type Inputs } from '../arguments/read.ts';
import { stringifyExact } from '../exact-json.ts';
import { FORM, isJson } from '../media-type.ts';
import type { Location, RequestTemplate } from '../model.ts';
import { writeBody, writeForm } from './body.ts';
import { isHeaderValue } from './headers.ts';
import { parsePath, type Part } from './path-template.ts';
import {
  encodeForPath,
  encodeForQuery,
  isEmpty,
  joinPairs,
  pairsOf,
  percentEncode,
  segmentOf,
  textOf,
  verbatim,
} from './styles.ts';

/** A request that still lacks what the connection adds: the base URL, static headers and credentials. */
export interface PlainRequest {
  method: string;
  /** Encoded. */
  path: string;
  /** Encoded pieces, to be joined by `&`. */
  query: string[];
  /** By name in lower case, with the name as the document writes it. */
  headers: Map<string, [name: string, value: string]>;
  /** Each `name=value`. */
  cookies: string[];
  body?: string | Buffer;
}

type Input = Inputs['parameters'][number];

export function setHeader({ headers, cookies }: PlainRequest, name: string, value: string): void {
  const key = name.toLowerCase();
  if (key === 'cookie') cookies.push(value);
  else headers.set(key, [name, value]);
}

export function buildRequest(template: RequestTemplate, inputs: Inputs): PlainRequest {
  const { segments, fixedQuery } = parsePath(template.template ?? template.path);
  const inPath = inputs.parameters.filter(({ parameter }) => parameter.in === 'path');
  const request: PlainRequest = {
    method: template.method,
    path: fillPath(segments, inPath),
    query: piecesIn('query', inputs, queryOf),
    headers: new Map(),
    cookies: piecesIn('cookie', inputs, cookiesOf),
  };
  setHeader(request, 'Accept', template.accept ?? 'application/json, */*;q=0.8');

  for (const input of inputs.parameters) {
    const { name, in: location, required } = input.parameter;
    if (location === 'header' && (required || !isEmpty(valueOf(input)))) setHeader(request, name, headerOf(input));
  }
  for (const { name, parts } of template.headers ?? []) {
    const filled = parts.map((part) => (typeof part === 'string' ? part : inputNamed(inPath, part.parameter)));
    if (filled.includes(undefined)) continue;
    setHeader(request, name, filled.map((part) => (typeof part === 'string' ? part : headerOf(part!))).join(''));
  }
  if (fixedQuery) request.query = withFixedQuery(request.query, fixedQuery, inPath);
  if (template.body && inputs.body !== undefined) {
    const { contentType, bytes } = writeBody(template.body, inputs.body);
    setHeader(request, 'Content-Type', contentType);
    request.body = bytes;
  }
  return request;
}

function inputNamed(inputs: Input[], name: string): Input | undefined {
  return inputs.find(({ parameter }) => parameter.name === name);
}

/** An exploded object can make any key, and must not make that of an argument which is hidden or pinned. */
function piecesIn(
  location: Location,
  { parameters, withheld = [] }: Inputs,
  write: (input: Input) => string[],
): string[] {
  const own = parameters.filter(({ parameter }) => parameter.in === location);
  if (withheld.length === 0) return own.flatMap(write);
  const pinned = own.filter(({ isPinned }) => isPinned).flatMap(write);
  const names = withheld.filter((parameter) => parameter.in === location).map(({ name }) => name);
  const closed = new Set([...names, ...pinned.map(keyOf)]);
  const given = own.filter(({ isPinned }) => !isPinned).flatMap(write);
  return [...given.filter((piece) => !closed.has(keyOf(piece).replace(/\[\d*\]$/, ''))), ...pinned];
}

/** An argument takes the place of a fixed piece with its key, unless that piece holds a pin. */
function withFixedQuery(given: string[], fixedQuery: Part[][], inPath: Input[]): string[] {
  let rest = given;
  const fixed = fixedQuery.flatMap((parts) => {
    const used = parts.flatMap((part) => (typeof part === 'string' ? [] : [inputNamed(inPath, part.parameter)]));
    if (used.includes(undefined)) return [];
    const piece = fill(parts, inPath);
    if (used.some((input) => input!.isPinned)) rest = rest.filter((other) => keyOf(other) !== keyOf(piece));
    return rest.some((other) => keyOf(other) === keyOf(piece)) ? [] : [piece];
  });
  return [...fixed, ...rest];
}

export function keyOf(piece: string): string {
  return unescape(piece.split('=', 1)[0]!);
}

/** A parameter with a media type is one piece of text, whatever its structure. */
function valueOf({ parameter: { mediaType }, value }: Input): unknown {
  if (mediaType === undefined) return value;
  return isJson(mediaType) ? stringifyExact(value) : textOf(value);
}

function fill(parts: Part[], inputs: Input[]): string {
  let filled = '';
  for (const part of parts) {
    if (typeof part === 'string') filled += part;
    else {
      const input = inputNamed(inputs, part.parameter)!;
      const { parameter } = input;
      filled += segmentOf(
        parameter.name,
        valueOf(input),
        parameter,
        parameter.allowReserved ? encodeForPath : percentEncode,
      );
    }
  }
  return filled;
}

/** Filled segment by segment, as a value that is harmless alone may make `..` together with its neighbours. */
function fillPath(segments: Part[][], inputs: Input[]): string {
  const filledSegments = segments.map((parts) => {
    const filled = fill(parts, inputs);
    for (const part of parts) {
      if (typeof part === 'string') continue;
      const input = inputNamed(inputs, part.parameter)!;
      const value = valueOf(input);
      const isBlank = value === null || value === '' || isEmpty(value);
      if (isBlank || /^\/*$|(^|\/)(\.|%2e){1,2}(\/|;|$)/i.test(filled)) {
        throw refusal([`"${input.argument}" must not be empty, "." or "..", as that would change the route.`]);
      }
    }
    return filled;
  });
  return filledSegments.join('/');
}

function queryOf(input: Input): string[] {
  const { parameter, value } = input;
  if (parameter.wholeQuery) {
    const isForm = parameter.mediaType === FORM;
    if (isForm && typeof value === 'string') return value.split('&').map(encodeForQuery);
    return (isForm ? writeForm(asObject(value), parameter.encoding) : percentEncode(textOf(valueOf(input))))
      .split('&')
      .filter(Boolean);
  }
  const encode = parameter.allowReserved ? encodeForQuery : percentEncode;
  return pairsOf(parameter.name, valueOf(input), parameter, encode, percentEncode).map((pair) => joinPairs([pair], ''));
}

function headerOf(input: Input): string {
  const text = segmentOf(input.parameter.name, valueOf(input), input.parameter, verbatim);
  if (!isHeaderValue(text))
    throw refusal([`"${input.argument}" is a header, so it must not hold a line break or a control character.`]);
  // JSON has its own way to stay within ASCII, which every server reads alike.
  if (!isJson(input.parameter.mediaType ?? '')) return text;
  return text.replace(/[^\0-\x7e]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function cookiesOf(input: Input): string[] {
  const { parameter } = input;
  const encode = parameter.style === 'cookie' ? verbatim : parameter.allowReserved ? encodeForQuery : percentEncode;
  const encodeName = (name: string): string => name.replace(/[^\w!#$%&'*+.^`|~-]+/g, percentEncode);
  const cookies = pairsOf(parameter.name, valueOf(input), parameter, encode, encodeName).map((pair) =>
    joinPairs([pair], ''),
  );
  if (cookies.some((cookie) => cookie.includes(';') || !isHeaderValue(cookie))) {
    throw refusal([`"${input.argument}" is a cookie, so it must not hold ";", a line break or a control character.`]);
  }
  return cookies;
}
