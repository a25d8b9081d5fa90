import { isDeepStrictEqual } from 'node:util';
import * as yaml from 'js-yaml';
import { cached } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import { LIMITS } from '../../base/limits.ts';
import { checkFits, mostThatFit } from '../memory.ts';
import { survey, tooDeep, type Parsed } from './survey.ts';
import { eventsOf, isOnePiece } from './yaml-events.ts';

/** A number or a boolean on its way into a collection, written otherwise than JavaScript would write it. */
class Spelled {
  constructor(
    readonly value: number | boolean,
    readonly text: string,
  ) {}
}

function keepingSpelling(tag: yaml.ScalarTagDefinition<number | boolean>): yaml.TagDefinition {
  const resolve = (text: string, isExplicit: boolean, tagName: string): unknown => {
    const value = tag.resolve(text, isExplicit, tagName);
    if (value === yaml.NOT_RESOLVED || String(value) === text) return value;
    // JSON has no infinity.
    return Number.isFinite(Number(value)) ? new Spelled(value, text) : text;
  };
  return { ...tag, resolve };
}

const AS_TEXT = ['binary', 'timestamp'].map((name) => ({ ...yaml.strTag, tagName: `tag:yaml.org,2002:${name}` }));

/** YAML 1.2's core schema, so that dates and `yes` stay text, with merge keys. */
export function parseYaml(text: string, name: string): Parsed {
  const spellings = new Map<unknown, Map<string, string>>();
  const merged = new Map<unknown, Set<unknown>>();
  const unwrap = (holder: object, key: unknown, value: unknown): unknown => {
    if (!(value instanceof Spelled)) return value;
    cached(spellings, holder, () => new Map()).set(String(key), value.text);
    return value.value;
  };

  const sequences: typeof yaml.seqTag = {
    ...yaml.seqTag,
    addItem: (list, item, index) => yaml.seqTag.addItem(list, unwrap(list, index, item), index),
  };
  const mappings: typeof yaml.mapTag = {
    ...yaml.mapTag,
    // With the `json` option only a merge asks this, just before it adds the key.
    has: (map, key) => yaml.mapTag.has(map, key) || !cached(merged, map, () => new Set()).add(key),
    addPair: (map, written, given) => {
      const key = written instanceof Spelled ? written.text : written;
      const value = unwrap(map, key, given);
      if (yaml.mapTag.has(map, key) && !merged.get(map)?.delete(key)) {
        if (!isDeepStrictEqual(map[String(key)], value)) {
          return `the key ${JSON.stringify(key)} is repeated with another value`;
        }
      }
      return yaml.mapTag.addPair(map, key, value);
    },
  };
  const scalars = [yaml.intCoreTag, yaml.floatCoreTag, yaml.boolCoreTag].map(keepingSpelling);
  const schema = yaml.CORE_SCHEMA.withTags(yaml.mergeTag, AS_TEXT, sequences, mappings, scalars);

  let documents: unknown[];
  try {
    const batches = withinLimits(eventsOf(text), text, name);
    const events = isOnePiece(text.length) ? batches.next().value! : asList(batches);
    const maxTotalMergeKeys = mostThatFit('merged keys');
    documents = yaml.constructFromEvents(events, { source: text, schema, json: true, maxTotalMergeKeys });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    if (error.reason.includes('maxDepth')) throw tooDeep(name);
    if (error.reason.includes('maxTotalMergeKeys')) checkFits(Infinity, 'merged keys');
    const place = error.mark ? `, line ${error.mark.line + 1}, column ${error.mark.column + 1}` : '';
    const odd = text.search(/(^ *|:)\u00a0/m);
    const hint =
      odd < 0 ? '' : ` Line ${text.slice(0, odd).split('\n').length} has a no-break space where a space belongs.`;
    throw new Fault(`${name}${place}: not valid YAML (${error.reason}).${hint}`);
  }
  // A closing `---` starts a document with nothing in it.
  const [value, ...more] = documents.filter((document) => document !== null);
  if (more.length > 0) throw new Fault(`${name} holds ${more.length + 1} YAML documents, parted by "---". Keep one.`);
  return { ...survey(value, name), value, spelling: (holder, key) => spellings.get(holder)?.get(key) };
}

/** js-yaml takes a list, and reads it once from first to last. This one holds only the batch that is being read. */
function asList(batches: Iterator<yaml.Event[], void>): yaml.Event[] {
  let [batch, read] = [[] as yaml.Event[], 0];
  const get = (_: unknown, key: string | symbol): unknown => {
    if (key !== 'length') return batch[read++];
    if (read === batch.length) [batch, read] = [batches.next().value ?? [], 0];
    return batch.length > 0 ? Infinity : 0;
  };
  return new Proxy<yaml.Event[]>([], { get });
}

/** Measures the text as if its aliases were written out, before any of them is followed. */
function* withinLimits(batches: Iterable<yaml.Event[]>, text: string, name: string): Generator<yaml.Event[], void> {
  const { DOCUMENT, SCALAR, ALIAS, POP } = yaml.EVENT_ID;
  /** The size so far at the start and at the end of a node. */
  type Span = { from: number; to?: number };
  const anchors = new Map<string, Span>();
  const open: (Span | undefined)[] = [];
  let [size, collections] = [0, 0];
  for (const batch of batches) {
    for (const event of batch) {
      if (event.type === DOCUMENT) open.push(undefined);
      else if (event.type === POP) {
        const span = open.pop();
        if (span) span.to = size;
      } else if (event.type === ALIAS) {
        const { from, to } = anchors.get(text.slice(event.anchorStart, event.anchorEnd)) ?? { from: 0, to: 0 };
        // An alias inside what it names nests without end.
        if (to === undefined) throw tooDeep(name);
        size += to - from;
        if (size > text.length * LIMITS.aliasGrowth) throw grownTooFar(name);
      } else {
        const span: Span | undefined = event.anchorStart < 0 ? undefined : { from: size };
        if (span) anchors.set(text.slice(event.anchorStart, event.anchorEnd), span);
        if (event.type === SCALAR) {
          size += event.valueEnd - event.valueStart + 1;
          if (span) span.to = size;
        } else {
          size += 2;
          collections++;
          open.push(span);
        }
      }
    }
    checkFits(collections, 'objects and lists');
    yield batch;
  }
}

function grownTooFar(name: string): Fault {
  return new Fault(`${name} has aliases that expand to over ${LIMITS.aliasGrowth} times its size, which is the limit.`);
}
