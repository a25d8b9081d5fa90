import { isDeepStrictEqual } from 'node:util';
import * as yaml from 'js-yaml';
import { cached } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import { LIMITS } from '../../base/limits.ts';
import { survey, tooDeep, type Parsed } from './survey.ts';

/** A number on its way into a collection, written otherwise than JavaScript would write it. */
class Spelled {
  constructor(
    readonly value: number,
    readonly text: string,
  ) {}
}

function keepingSpelling(tag: yaml.ScalarTagDefinition<number>): yaml.TagDefinition {
  const resolve = (text: string, isExplicit: boolean, tagName: string): unknown => {
    const value = tag.resolve(text, isExplicit, tagName);
    if (typeof value !== 'number' || String(value) === text) return value;
    // JSON has no infinity.
    return Number.isFinite(value) ? new Spelled(value, text) : text;
  };
  return { ...tag, resolve };
}

const AS_TEXT = ['binary', 'timestamp'].map((name) => ({ ...yaml.strTag, tagName: `tag:yaml.org,2002:${name}` }));

/** YAML 1.2's core schema, so that dates and `yes` stay text, with merge keys. */
export function parseYaml(text: string, name: string): Parsed {
  const spellings = new Map<unknown, Map<string, string>>();
  const merged = new Map<unknown, Set<unknown>>();
  const checkGrowth = growthCheck(text.length * LIMITS.aliasGrowth, name);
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
        const both = [map[String(key)], value] as const;
        checkGrowth(both);
        if (!isDeepStrictEqual(...both)) return `the key ${JSON.stringify(key)} is repeated with another value`;
      }
      return yaml.mapTag.addPair(map, key, value);
    },
  };
  const numbers = [yaml.intCoreTag, yaml.floatCoreTag].map(keepingSpelling);
  const schema = yaml.CORE_SCHEMA.withTags(yaml.mergeTag, AS_TEXT, sequences, mappings, numbers);

  let documents: unknown[];
  try {
    const maxTotalMergeKeys = text.length * 4;
    documents = yaml.loadAll(text, { schema, json: true, maxDepth: LIMITS.nesting + 2, maxTotalMergeKeys });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    if (error.reason.includes('maxDepth')) throw tooDeep(name);
    if (error.reason.includes('maxTotalMergeKeys')) throw grownTooFar(name);
    const place = error.mark ? `, line ${error.mark.line + 1}, column ${error.mark.column + 1}` : '';
    const odd = text.search(/(^ *|:)\u00a0/m);
    const hint =
      odd < 0 ? '' : ` Line ${text.slice(0, odd).split('\n').length} has a no-break space where a space belongs.`;
    throw new Fault(`${name}${place}: not valid YAML (${error.reason}).${hint}`);
  }
  // A closing `---` starts a document with nothing in it.
  const [value, ...more] = documents.filter((document) => document !== null);
  if (more.length > 0) throw new Fault(`${name} holds ${more.length + 1} YAML documents, parted by "---". Keep one.`);
  checkGrowth(value);
  return { ...survey(value, name), value, spelling: (holder, key) => spellings.get(holder)?.get(key) };
}

function grownTooFar(name: string): Fault {
  return new Fault(`${name} has aliases that expand to over ${LIMITS.aliasGrowth} times its size, which is the limit.`);
}

/** Measures a value as if its aliases were written out, while visiting each of them once. */
function growthCheck(most: number, name: string): (value: unknown) => void {
  const sizes = new Map<object, number>();
  const sizeOf = (value: unknown, depth: number): number => {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value.length + 1 : 2;
    if (depth > LIMITS.nesting) throw tooDeep(name);
    return cached(sizes, value, () => {
      let size = 2;
      const isList = Array.isArray(value);
      for (const [key, child] of Object.entries(value)) size += (isList ? 0 : key.length) + sizeOf(child, depth + 1);
      if (size > most) throw grownTooFar(name);
      return size;
    });
  };
  return (value) => void sizeOf(value, 1);
}
