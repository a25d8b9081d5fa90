// JSON whose integers may be too large for a double.
import { randomUUID } from 'node:crypto';
import { membersOf, nestsDeeperThan } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';

/** Passes over signs, plain strings and short integers, in bounded steps, and takes the quote or number after them. */
const NEXT_TOKEN = /(?:[^"\d-]{1,200}|"[^"\\]{0,200}"|-?\d{1,15}(?![\d.eE+-])){0,200}("|-?\d[\d.eE+-]*|[^]?)/y;
/** Where a number may be too large: it has sixteen digits, or an exponent of three. */
const SUSPECT = /(?:^|[:,[\s])-?(?:\d{16}|[\d.]{1,15}[eE]\+?\d{3})/;

/** `text`, with each number that a double cannot hold in quotes, after `mark`. */
function quoteInexact(text: string, mark: string): string {
  if (!SUSPECT.test(text)) return text;
  const pieces: string[] = [];
  const tokens = new RegExp(NEXT_TOKEN);
  let copied = 0;
  while (tokens.lastIndex < text.length) {
    const token = tokens.exec(text)![1]!;
    if (token === '"') {
      tokens.lastIndex = endOfString(text, tokens.lastIndex);
      continue;
    }
    if (!(Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER)) continue;
    const digits = /^(-?[1-9]\d*)(\.0+)?$/.exec(token)?.[1];
    const exact = digits === undefined ? Math.abs(Number(token)) === Infinity && token : mark + digits;
    // Quotes must not make a key of it, and so turn broken JSON into valid JSON.
    if (!exact || /^\s*:/.test(text.slice(tokens.lastIndex, tokens.lastIndex + 64))) continue;
    pieces.push(text.slice(copied, tokens.lastIndex - token.length), `"${exact}"`);
    copied = tokens.lastIndex;
  }
  return pieces.join('') + text.slice(copied);
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let escapes = 0;
    while (text[quote - escapes - 1] === '\\') escapes++;
    if (escapes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** The same JSON, with each integer past 2^53 - 1 as a string of its digits. */
export function exactJson(text: string): string {
  return quoteInexact(text, '');
}

/** As `JSON.parse`, but an integer past 2^53 - 1 becomes a string of its exact digits. */
export function parseExact(text: string): unknown {
  return JSON.parse(exactJson(text));
}

/** As `JSON.parse`, but an integer past 2^53 - 1 becomes a bigint. */
function parseWithBigints(text: string): unknown {
  const mark = newMark();
  const quoted = quoteInexact(text, mark);
  const revive = (_: string, value: unknown): unknown =>
    typeof value === 'string' && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value;
  return JSON.parse(quoted, quoted === text ? undefined : revive);
}

/** The object or list that `text` is the JSON of. */
export function parseStructure(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const value = parseWithBigints(text) as object;
    return nestsDeeperThan(value, LIMITS.nesting) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** As `JSON.stringify`, and a bigint is written as the number that it is. */
export function stringifyExact(value: unknown): string {
  if (!holdsBigint(value)) return JSON.stringify(value);
  const mark = newMark();
  const json = JSON.stringify(value, (_, item: unknown) => (typeof item === 'bigint' ? mark + item : item));
  return json.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
}

/** Tells the strings that stand for bigints from any that a caller wrote. */
function newMark(): string {
  return `${randomUUID().slice(-12)}:`;
}

function holdsBigint(value: unknown): boolean {
  return typeof value === 'object' ? membersOf(value).some(holdsBigint) : typeof value === 'bigint';
}
