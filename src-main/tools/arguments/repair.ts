import { isObject, own, setOwn, type JsonObject } from '../../base/json.ts';
import { parseStructure } from '../exact-json.ts';
import { ANY_TYPE } from '../schema/candidates.ts';
import type { Check, Violation } from '../schema/checker.ts';
import { allowsType, typeOfValue, typesOf, type JsonType, type Schema } from '../schema/schema.ts';
import { UnionMemory } from '../schema/union-memory.ts';
import { FILE, type SchemaView } from '../schema/view.ts';

/** What becomes of `null` for an optional property that cannot be null. */
export type Nulls = 'omit' | 'refuse' | 'send';

export interface Repaired {
  /** An integer that a double cannot hold is a bigint. */
  value: unknown;
  /** What validation would not see. */
  faults: Violation[];
}

const ANY: Schema = {};
const MOST_FAULTS = 20;
const fault = (message: string): Violation[] => [{ path: [], keyword: 'repair', params: {}, message }];

/** Mends what models get wrong without ambiguity. What it cannot mend it leaves for validation to name. */
export class Repairer {
  readonly #memory = new UnionMemory<Repaired>();

  constructor(
    readonly view: SchemaView,
    readonly check: Check,
    readonly nulls: Nulls,
  ) {}

  repair(schema: Schema, given: unknown): Repaired {
    const flat = this.view.flatten(schema);
    const mend = (): Repaired => (flat.anyOf ? this.#union(schema, given) : this.#single(flat, given));
    return this.#memory.answer(flat, given, mend);
  }

  acceptsNull(schema: Schema): boolean {
    return this.check.violations(schema, null).length === 0;
  }

  /** A branch of the value's own type is tried before any that it could be turned into. */
  #union(schema: Schema, given: unknown): Repaired {
    const candidates = this.check.candidates(schema, given);
    const parsed = typeof given === 'string' ? parseStructure(given) : undefined;
    const others = this.check.candidates(schema, parsed ?? ANY_TYPE);
    let first: Repaired | undefined;
    for (const branch of new Set(typeof given === 'object' ? candidates : [...candidates, ...others])) {
      const repaired = this.repair(branch, given);
      if (this.check.violations(branch, repaired.value).length === 0) return repaired;
      first ??= repaired;
    }
    return first ?? { value: given, faults: [] };
  }

  #single(flat: Schema, given: unknown): Repaired {
    const types = typesOf(flat);
    if (typeof given === 'number' && isRounded(given, flat)) {
      const message = 'is a number past 2^53 - 1, so it may already be rounded; give its digits as a string';
      return { value: given, faults: fault(message) };
    }
    const value = allowsType(types, typeOfValue(given)) ? given : this.#converted(given, flat);
    if (typeof value === 'bigint' && is64Bit(flat) && (value < -(2n ** 63n) || value >= 2n ** 64n)) {
      return { value, faults: fault('does not fit in 64 bits') };
    }
    if (Array.isArray(value)) return this.#list(flat, value);
    if (!isObject(value)) return { value, faults: [] };
    if (flat.properties?.base64 !== FILE.properties!.base64) return this.#object(flat, value);
    const isBroken = typeof value.base64 === 'string' && !isBase64(value.base64);
    const file = Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null));
    return { value: file, faults: isBroken ? fault('has a "base64" that is not base64') : [] };
  }

  #converted(given: unknown, flat: Schema): unknown {
    const types = typesOf(flat);
    if (typeof given === 'string') {
      const value = fromText(given, types);
      if (value !== undefined) return value;
    } else if (
      types.includes('string') &&
      (typeof given === 'boolean' || typeof given === 'bigint' || Number.isSafeInteger(given))
    ) {
      return String(given);
    }
    // One value where a list belongs is a list of one, unless it may be several run together.
    const isOne = typeof given === 'string' ? /^[^,[{]+$/.test(given) : given !== null && typeof given !== 'object';
    // One more level of list around the value could go on for ever.
    const items = this.view.flatten(flat.items ?? ANY);
    const holdsScalars = (items.anyOf ? this.view.branchesOf(flat.items!) : [items]).every(
      (item) => !typesOf(item).includes('array'),
    );
    return types.includes('array') && isOne && holdsScalars ? [given] : given;
  }

  #list(flat: Schema, list: unknown[]): Repaired {
    const faults: Violation[] = [];
    const value = list.map((item, index) => this.#inner(flat.prefixItems?.[index] ?? flat.items, item, index, faults));
    return { value, faults };
  }

  #object(flat: Schema, object: JsonObject): Repaired {
    const faults: Violation[] = [];
    const value: JsonObject = {};
    const others = schemaOfOthers(flat);
    for (const key of Object.keys(object)) {
      const item = object[key];
      const schema = own(flat.properties, key) ?? others;
      const isUnwanted = item === null && schema && !flat.required?.includes(key) && !this.acceptsNull(schema);
      if (!isUnwanted || this.nulls === 'send') setOwn(value, key, this.#inner(schema, item, key, faults));
      else if (this.nulls === 'refuse' && faults.length < MOST_FAULTS) {
        const message = 'cannot be null; leave it out, or give it a value';
        faults.push({ ...fault(message)[0]!, path: [key] });
      }
    }
    return { value, faults };
  }

  #inner(schema: Schema | undefined, item: unknown, key: string | number, faults: Violation[]): unknown {
    const repaired = this.repair(schema ?? ANY, item);
    for (const found of repaired.faults)
      if (faults.length < MOST_FAULTS) faults.push({ ...found, path: [String(key), ...found.path] });
    return repaired.value;
  }
}

/** The schema of every property that is not named, where that is known without running a pattern. */
function schemaOfOthers({ additionalProperties, patternProperties = {} }: Schema): Schema | undefined {
  const all = [...Object.values(patternProperties), ...(additionalProperties === false ? [] : [additionalProperties])];
  return all.length === 1 && typeof all[0] === 'object' ? all[0] : undefined;
}

function is64Bit({ format }: Schema): boolean {
  return format === 'int64' || format === 'uint64';
}

/** Where nothing says that it is a floating-point number, a large whole one is most likely an id. */
function isRounded(number: number, flat: Schema): boolean {
  const types: JsonType[] = is64Bit(flat) ? ['integer'] : typesOf(flat);
  if (!Number.isInteger(number) || Number.isSafeInteger(number) || types.includes('number')) return false;
  return types.includes('integer') || (types.length === 0 && Math.abs(number) < 2 ** 64);
}

function fromText(text: string, types: JsonType[]): unknown {
  const trimmed = text.trim();
  if (allowsType(types, 'integer') && /^-?(0|[1-9]\d{0,39})$/.test(trimmed)) {
    return Number.isSafeInteger(Number(trimmed)) ? Number(trimmed) : BigInt(trimmed);
  }
  if (/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(trimmed) && Math.abs(Number(trimmed)) <= Number.MAX_SAFE_INTEGER) {
    if (allowsType(types, typeOfValue(Number(trimmed)))) return Number(trimmed);
  }
  if (types.includes('boolean') && /^(true|false)$/i.test(trimmed)) return trimmed.toLowerCase() === 'true';
  const parsed = parseStructure(trimmed);
  return parsed && types.includes(typeOfValue(parsed)) ? parsed : undefined;
}

function isBase64(text: string): boolean {
  const digits = text.replace(/\s/g, '').replace(/={1,2}$/, '');
  return !/[^\w+/-]/.test(digits) && digits.length % 4 !== 1;
}
