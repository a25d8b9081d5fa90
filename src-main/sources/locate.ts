// Finds where JSON pointers lead in a document's text, in one pass over it.
import * as yaml from 'js-yaml';
import { visit } from 'jsonc-parser';
import { isJsonText } from '../openapi/parse/parse.ts';
import { eventsOf } from '../openapi/parse/yaml-events.ts';

export interface Place {
  /** Both count from 1. */
  line: number;
  column: number;
  /** The lines around it, and the number of the first. */
  lines: string[];
  firstLine: number;
}

const [LINES_BEFORE, LINES_AFTER, WIDTH] = [2, 3, 160];

/** A pointer that leads through an alias, or to nothing, gets the place of its nearest ancestor. */
export function locate(written: string, pointers: string[]): Place[] {
  const text = written.replace(/^\uFEFF/, '');
  const lineages = pointers.map((pointer) => pointer.split('/').map((_, at, keys) => keys.slice(0, at + 1).join('/')));
  const walk = new Walk(new Set(lineages.flat()));
  (isJsonText(text) ? walkJson : walkYaml)(text, walk);
  return lineages.map((lineage) => placeAt(text, lineage.map((each) => walk.found.get(each)).findLast(Boolean) ?? 0));
}

class Walk {
  readonly found = new Map<string, number>();
  /** A frame has no pointer where nothing inside it is wanted. */
  readonly #frames: { pointer?: string; next?: number; key?: string }[] = [];

  constructor(readonly wanted: Set<string>) {}

  get expectsKey(): boolean {
    const frame = this.#frames.at(-1);
    return frame !== undefined && frame.next === undefined && frame.key === undefined;
  }

  key(key: string, offset: number): void {
    this.#frames.at(-1)!.key = key;
    this.#note(key, offset);
  }

  value(offset: number): string | undefined {
    const frame = this.#frames.at(-1);
    if (!frame) return '';
    const key = frame.next === undefined ? frame.key : String(frame.next++);
    frame.key = undefined;
    return this.#note(key ?? '', offset);
  }

  open(offset: number, isList: boolean): void {
    this.#frames.push({ pointer: this.value(offset), next: isList ? 0 : undefined });
  }

  close(): void {
    this.#frames.pop();
  }

  #note(key: string, offset: number): string | undefined {
    const above = this.#frames.at(-1)!.pointer;
    if (above === undefined) return undefined;
    const pointer = `${above}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    if (!this.wanted.has(pointer)) return undefined;
    if (!this.found.has(pointer) && offset >= 0) this.found.set(pointer, offset);
    return pointer;
  }
}

function walkJson(text: string, walk: Walk): void {
  visit(text, {
    onObjectBegin: (offset) => walk.open(offset, false),
    onArrayBegin: (offset) => walk.open(offset, true),
    onObjectProperty: (key, offset) => walk.key(key, offset),
    onLiteralValue: (_value, offset) => void walk.value(offset),
    onObjectEnd: () => walk.close(),
    onArrayEnd: () => walk.close(),
  });
}

function walkYaml(text: string, walk: Walk): void {
  const { MAPPING, SEQUENCE, SCALAR, ALIAS, POP } = yaml.EVENT_ID;
  const step = (event: yaml.Event): void => {
    if (event.type === MAPPING || event.type === SEQUENCE) walk.open(event.start, event.type === SEQUENCE);
    else if (event.type === POP) walk.close();
    else if (event.type === SCALAR || event.type === ALIAS) {
      const offset = event.type === SCALAR ? event.valueStart : event.anchorStart;
      if (!walk.expectsKey) walk.value(offset);
      else walk.key(event.type === SCALAR ? yaml.getScalarValue(text, event) : '', offset);
    }
  };
  for (const batch of eventsOf(text)) batch.forEach(step);
}

function placeAt(text: string, offset: number): Place {
  const starts = [0];
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1), line++) {
    if (starts.push(at + 1) > LINES_BEFORE + 1) starts.shift();
  }
  const column = offset - starts.at(-1)! + 1;
  // A minified document is one line, of which only the part at the place is of use.
  if (column > WIDTH) return { line, column, lines: [`…${text.slice(offset, offset + WIDTH)}`], firstLine: line };
  const before = starts.slice(0, -1).map((start) => text.slice(start, start + WIDTH).split(/\r?\n/)[0]!);
  const after = text.slice(starts.at(-1), offset + 20 * WIDTH).split(/\r?\n/, LINES_AFTER + 1);
  const lines = [...before, ...after.map((each) => each.slice(0, WIDTH))];
  return { line, column, lines, firstLine: line - before.length };
}
