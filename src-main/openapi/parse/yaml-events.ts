// js-yaml makes all of a text's events before it uses one, and they take ten times the text's memory. So it is given the
// text in pieces. Each starts at an entry that the piece before showed to be one, under stand-ins for what holds it.
import * as yaml from 'js-yaml';
import { LIMITS } from '../../base/limits.ts';
import { countOf } from '../../base/text.ts';
import { checkFits, mostThatFit } from '../memory.ts';

const { DOCUMENT, MAPPING, SEQUENCE, SCALAR, ALIAS, POP } = yaml.EVENT_ID;
const IN_BRACKETS = 'values between brackets';
/** The parser slows down once it has been called a few times, so pieces are as long as memory allows. */
const PIECE_LENGTH = 6 * 1024 * 1024;

/** Whether the text is parsed in one go. */
export function isOnePiece(length: number, pieceLength = PIECE_LENGTH): boolean {
  return length <= 3 * pieceLength;
}

/** The events of `text`, a batch at a time, as `parseEvents` would give them. */
export function* eventsOf(text: string, pieceLength = PIECE_LENGTH): Generator<yaml.Event[]> {
  let [start, length] = [0, pieceLength];
  let opening = { text: '', events: 0 };
  for (;;) {
    const end = isOnePiece(text.length, pieceLength)
      ? text.length
      : text.indexOf('\n', start + length) + 1 || text.length;
    const piece = opening.text + text.slice(start, end);
    const shift = start - opening.text.length;
    if (countOf(piece, ',[{') > mostThatFit(IN_BRACKETS)) checkFits(valuesInBrackets(piece), IN_BRACKETS);
    let events: yaml.Event[] = [];
    try {
      events = yaml.parseEvents(piece, { maxDepth: LIMITS.nesting + 2 });
    } catch (error) {
      if (!(error instanceof yaml.YAMLException) || !error.mark) throw error;
      // Before the end, the fault may be only that the piece stops inside quotes or brackets.
      if (end === text.length) yaml.YAMLException.throwAt(text, error.mark.position + shift, error.reason);
    }
    if (end === text.length) return yield start === 0 ? events : shifted(events.slice(opening.events), shift);

    const entry = lastEntry(piece, events);
    if (!entry || entry.index <= opening.events) {
      length = 2 * (end - start);
      continue;
    }
    const next = openingFor(entry.holder, piece);
    yield shifted(events.slice(opening.events, entry.index), shift);
    [start, length, opening] = [entry.lineStart + shift, pieceLength, next];
  }
}

/** No piece can start between brackets. This counts about how many values stand there, and not the commas of prose. */
function valuesInBrackets(piece: string): number {
  let [depth, count] = [0, 0];
  for (let at = 0; at < piece.length; at++) {
    const sign = piece[at];
    if (sign === '[' || sign === '{') [depth, count] = [depth + 1, count + 1];
    else if (sign === ']' || sign === '}') depth = Math.max(0, depth - 1);
    else if (sign === ',' && depth > 0) count++;
  }
  return count;
}

/** A mapping or a list in block style, inside only such, and in no key. */
interface Holder {
  start: number;
  isList: boolean;
  outer?: Holder;
}

/** The last key or item of a holder that starts its own line. */
function lastEntry(
  piece: string,
  events: yaml.Event[],
): { index: number; holder: Holder; lineStart: number } | undefined {
  const entries: { index: number; holder: Holder }[] = [];
  const frames: { holder?: Holder; isRoot?: boolean; nodes: number }[] = [];
  events.forEach((event, index) => {
    if (event.type === POP) return void frames.pop();
    if (event.type === DOCUMENT) return void frames.push({ isRoot: true, nodes: 0 });
    const frame = frames.at(-1)!;
    const { holder } = frame;
    const isKey = holder?.isList === false && frame.nodes % 2 === 0;
    if (frame.nodes++ > 0 && holder && (isKey || holder.isList)) entries.push({ index, holder });
    if (event.type !== MAPPING && event.type !== SEQUENCE) return;
    const holds = event.style === yaml.COLLECTION_STYLE.BLOCK && !isKey && (holder ?? frame.isRoot);
    const inner = holds ? { start: event.start, isList: event.type === SEQUENCE, outer: holder } : undefined;
    frames.push({ holder: inner, nodes: 0 });
  });
  for (const { index, holder } of entries.reverse()) {
    const position = positionOf(events[index]!);
    const lineStart = position - columnOf(piece, position);
    const lead = ' '.repeat(columnOf(piece, holder.start)) + (holder.isList ? '- ' : '');
    if (position > 0 && piece.slice(lineStart, position).replace(/['"]$/, '') === lead) {
      return { index, holder, lineStart };
    }
  }
  return undefined;
}

/** Where a node starts, after its quote if it has one; -1 where the event does not tell. */
function positionOf(event: yaml.Event): number {
  if (event.type === MAPPING || event.type === SEQUENCE) return event.start;
  return event.type === SCALAR && event.style < yaml.SCALAR_STYLE.LITERAL_BLOCK ? event.valueStart : -1;
}

function columnOf(piece: string, position: number): number {
  let start = position;
  while (start > 0 && piece[start - 1] !== '\n' && piece[start - 1] !== '\r') start--;
  return position - start;
}

/** A line that opens each holder, and how many events those lines make. */
function openingFor(innermost: Holder, piece: string): { text: string; events: number } {
  // One event starts the document, and one is the empty value of the last line.
  const opening = { text: '', events: 2 };
  for (let holder: Holder | undefined = innermost; holder; holder = holder.outer) {
    opening.text = `${' '.repeat(columnOf(piece, holder.start))}${holder.isList ? '-' : 'k:'}\n${opening.text}`;
    opening.events += holder.isList ? 1 : 2;
  }
  return opening;
}

/** Makes the places in a piece's events those of the whole text. A place that is absent is -1. */
function shifted(events: yaml.Event[], shift: number): yaml.Event[] {
  for (const event of events) {
    if (event.type === POP || event.type === DOCUMENT) continue;
    if (event.anchorStart >= 0)
      [event.anchorStart, event.anchorEnd] = [event.anchorStart + shift, event.anchorEnd + shift];
    if (event.type === ALIAS) continue;
    if (event.tagStart >= 0) [event.tagStart, event.tagEnd] = [event.tagStart + shift, event.tagEnd + shift];
    if (event.type !== SCALAR) event.start += shift;
    else if (event.valueStart >= 0) {
      event.valueStart += shift;
      event.valueEnd += shift;
    }
  }
  return events;
}
