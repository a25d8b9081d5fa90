import { lazy } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import { isObject, type JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { clip, listSome } from '../../base/text.ts';
import { toolError, toolResult, type ToolResult } from './result.ts';
import type { Selection } from './select.ts';
import { shorten, type Cut } from './shorten.ts';
import { jsonUpTo } from './size.ts';

/** What a caller wants of an answer, and how it can come back for more. */
export interface Delivery {
  selection?: Selection;
  /** Items, properties or characters to skip, after the selection. */
  offset?: number;
  /** Keeps the whole answer's JSON, and gives its id, or nothing where it is too large. */
  keep?(json: string): string | undefined;
  /** The call that reads what is kept, in words. */
  reader?: string;
  /** The caller holds no output schema, so `data` may have any shape. */
  isUnchecked?: boolean;
}

export interface Delivered {
  /** With no secret left in it. */
  data: unknown;
  /** `data` as JSON, where that is at hand: writing it is much of what a large answer costs. */
  json?: string;
  /** What stands beside `data`, such as headers. */
  rest?: JsonObject;
  isWrite?: boolean;
  /** An output schema is declared for it. */
  isChecked?: boolean;
}

/** Room for saying what was left out. */
const NOTE_LENGTH = 3000;
const LONGEST_PATH = 500;
/** What could not be kept is not written out either. */
const LONGEST_JSON = LIMITS.keptBytesForAgent;

/** The part of an answer that was asked for, within the limit of a result. */
export function deliver(answer: Delivered, delivery: Delivery = {}): ToolResult {
  const { data, rest } = answer;
  const json = lazy(() => answer.json ?? jsonUpTo(data, LONGEST_JSON));
  const { selection, offset = 0 } = delivery;
  let id: string | undefined;
  const keep = (): string | undefined => (id ??= json() && delivery.keep?.(json()!));
  const again = (): string =>
    `The answer is ${shapeOf(data)}.` +
    (keep() ? ` To select from it again, call ${delivery.reader} with {"id": "${id}", "select": ...}.` : '');

  let [value, applied, selectNote] = [data, selection, ''];
  try {
    if (selection) value = selection.apply(data);
    if (selection && data !== null && looksMissed(value, data)) selectNote = `"select" found nothing. ${again()}`;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (!answer.isWrite) return toolError(`${error.message} ${again()}`);
    applied = undefined;
    selectNote = `${error.message} It was left out. ${again()}`;
  }
  if (selectNote && answer.isWrite) selectNote = `The call succeeded, so do not repeat it. ${selectNote}`;

  const beside = { ...rest, ...(selectNote && { selectNote }) };
  value = skipped(value, offset);
  const others = JSON.stringify(beside).slice(1, -1);
  const written = value === data ? json() : jsonUpTo(value, LONGEST_JSON);
  const text = `{"data":${written}${others && `,${others}`}}`;
  const length = written === undefined ? Infinity : text.length;
  if (length <= LIMITS.resultCharacters) return toolResult({ data: value, ...beside }, text);

  const room = LIMITS.resultCharacters - NOTE_LENGTH - JSON.stringify([beside, applied?.text]).length;
  const { value: part, cuts } = shorten(value, room);
  const advice = keep()
    ? `Call ${delivery.reader} with "next" as its arguments to read on, or with a "select" (JMESPath) of your own. ` +
      `The API is not called again, and the answer is kept for ${LIMITS.keptMinutes} minutes.`
    : 'For the rest, use filter or paging arguments.';
  const shortened = {
    note: `The answer has ${length === Infinity ? `over ${LONGEST_JSON}` : length} characters, so it is shortened to under ${LIMITS.resultCharacters}. ${advice}`,
    leftOut: cuts.slice(0, 5).map(({ path: _, ...cut }) => cut),
    ...(id && { id, next: { id, ...placeAfter(cuts[0], applied, offset) } }),
  };
  // A client throws away a result whose `data` breaks the declared schema, as a shortened one may.
  const key = answer.isChecked && !delivery.isUnchecked ? 'partialData' : 'data';
  return toolResult({ [key]: part, shortened, ...beside });
}

/** What a select gives when its fields are not there. */
function isBlank(value: unknown): boolean {
  return value === null || (isObject(value) && Object.values(value).every((member) => member === null));
}

function looksMissed(value: unknown, data: unknown): boolean {
  return Array.isArray(value) ? value.every(isBlank) && (!Array.isArray(data) || data.length > 0) : isBlank(value);
}

function shapeOf(data: unknown): string {
  const fields = (object: JsonObject): string => clip(listSome(Object.keys(object), 40), 600);
  if (isObject(data)) return `an object with ${fields(data) || 'no fields'}`;
  if (!Array.isArray(data)) return data === null ? 'empty' : `a ${typeof data}`;
  return `a list of ${data.length}${isObject(data[0]) ? `, the first with ${fields(data[0])}` : ''}`;
}

function skipped(value: unknown, offset: number): unknown {
  if (offset === 0) return value;
  if (typeof value === 'string' || Array.isArray(value)) return value.slice(offset);
  return isObject(value) ? Object.fromEntries(Object.entries(value).slice(offset)) : value;
}

/** The select and the offset that lead to what a cut left out. */
function placeAfter(cut: Cut | undefined, selection: Selection | undefined, offset: number): JsonObject {
  if (!cut) return {};
  const steps = cut.path.map((key, depth) => {
    if (typeof key === 'number') return `[${depth === 0 ? key + offset : key}]`;
    return `${depth === 0 ? '' : '.'}${/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key)}`;
  });
  if (JSON.stringify(steps).length > LONGEST_PATH) return {};
  const select = [selection?.text, steps.join('')].filter(Boolean).join(' | ');
  // A property whose very name is too long is passed over, so that reading on always ends.
  return { ...(select && { select }), offset: Math.max(1, cut.kept) + (steps.length === 0 ? offset : 0) };
}
