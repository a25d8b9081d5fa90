import type { ErrorObject } from 'ajv';
import { cached, lazy, unique } from '../../base/collections.ts';
import { isObject, mapValues, membersOf } from '../../base/json.ts';
import { candidatesFor } from './candidates.ts';
import { compilerFor, violationOf } from './compiler.ts';
import { forNames, renewPatternSteps } from './linear-pattern.ts';
import { childrenOf, mapChildren, typesOf, type Schema } from './schema.ts';
import { UnionMemory } from './union-memory.ts';
import type { SchemaView } from './view.ts';

export interface Violation {
  /** Keys and indexes from the checked value down. */
  path: string[];
  keyword: string;
  params: Record<string, unknown>;
  message: string;
}

/** One run of checks. It remembers its answers, so trying a value against many alternatives stays cheap. */
export interface Check {
  violations(schema: Schema, value: unknown): Violation[];
  /** The branches of a union that have the value's type, the likeliest first. */
  candidates(schema: Schema, value: unknown): Schema[];
}

const MOST_VIOLATIONS = 20;
const FEW_MEMBERS = 100;
/** Values nest 256 deep at most. Beyond that, schemas are leading to each other on one value. */
const DEEPEST = 400;
/**
 * Unions inside unions can make more schemas than there is time to compile. One run meets some hundreds at most, and
 * leaves the rest of the value to the API. A branch counts as one.
 */
const [MOST_WORK, COMPILE_WORK] = [10_000, 25];

const checkers = new WeakMap<SchemaView, Checker>();

/**
 * Validates against full schemas. ajv compiles one level at a time, and only the levels that a value reaches: compiling
 * all that a schema leads to would take seconds in a large API.
 */
export class Checker {
  readonly #view: SchemaView;
  /** ajv takes quadratic time to gather the faults of many members, so in a long list or map it stops at the first. */
  readonly #compilers = { few: lazy(() => compilerFor(true)), many: lazy(() => compilerFor(false)) };
  /** The run that ajv is working for at this moment. */
  #running?: Check;

  static of(view: SchemaView): Checker {
    return cached(checkers, view, () => new Checker(view));
  }

  private constructor(view: SchemaView) {
    this.#view = view;
  }

  /** With `nullRemoves`, as in a merge patch, a property that is `null` is valid, and none is required. */
  start(nullRemoves = false): Check {
    renewPatternSteps();
    const memory = new UnionMemory<Violation[]>();
    const met = new Set<Schema>();
    let [depth, work] = [0, 0];
    const affords = (flat: Schema, schema: Schema): boolean => {
      if (met.has(flat)) return true;
      if (work > MOST_WORK) return false;
      met.add(flat);
      work += flat.anyOf ? this.#view.branchesOf(schema).length : COMPILE_WORK;
      return true;
    };
    const run: Check = {
      candidates: (schema, value) => {
        if (!affords(this.#view.flatten(schema), schema)) return [];
        return candidatesFor(this.#view.branchesOf(schema), value, this.#view);
      },
      violations: (schema, value) => {
        const flat = this.#view.flatten(schema);
        if (depth > DEEPEST || !affords(flat, schema)) return [];
        const look = (): Violation[] => {
          depth++;
          const found = flat.anyOf ? this.#ofUnion(run, schema, value) : this.#ofFlat(run, flat, value, nullRemoves);
          depth--;
          return found;
        };
        return memory.answer(flat, value, look);
      },
    };
    return run;
  }

  #ofUnion(run: Check, schema: Schema, value: unknown): Violation[] {
    const candidates = run.candidates(schema, value);
    const whole = (keyword: string, params: Violation['params'], message = ''): Violation => ({
      path: [],
      keyword,
      params,
      message,
    });
    if (candidates.length === 0) {
      const type = unique(this.#view.branchesOf(schema).flatMap(typesOf));
      return type.length === 0 ? [] : [whole('type', { type })];
    }
    // Alternatives that are only choices read best as one list of them.
    if (typeof value !== 'object' && candidates.every((branch) => branch.enum && !branch.enum.includes(value))) {
      return [whole('enum', { allowedValues: unique(candidates.flatMap((branch) => branch.enum)) })];
    }
    if (candidates.some((branch) => run.violations(branch, value).length === 0)) return [];
    const nearest = run.violations(candidates[0]!, value);
    const message = `fits none of its ${candidates.length} forms; the faults of the nearest follow`;
    return candidates.length === 1 ? nearest : [whole('anyOf', {}, message), ...nearest];
  }

  #ofFlat(run: Check, flat: Schema, value: unknown, nullRemoves: boolean): Violation[] {
    const { contains } = flat;
    if (contains && Array.isArray(value) && value.every((item) => run.violations(contains, item).length > 0)) {
      return [{ path: [], keyword: 'contains', params: {}, message: 'must have an item that fits its "contains"' }];
    }
    const members = membersOf(value);
    // To stop at the first, ajv nests its code a level for each property, which the stack bears only for a few.
    const isLong = members.length > FEW_MEMBERS && Object.keys(flat.properties ?? {}).length <= FEW_MEMBERS;
    const validate = this.#compilers[isLong ? 'many' : 'few']()(flat, () => this.#level(flat));
    this.#running = run;
    const checked = plain(value, members, nullRemoves);
    if (validate(checked)) return [];
    const isFalseAlarm = ({ keyword, params }: ErrorObject): boolean =>
      (keyword === 'required' && nullRemoves) ||
      // Integers that differ may round to one double.
      (keyword === 'uniqueItems' && checked !== value) ||
      (keyword.startsWith('exclusive') && Math.abs(params.limit as number) > Number.MAX_SAFE_INTEGER);
    return validate
      .errors!.filter((error) => !isFalseAlarm(error))
      .slice(0, MOST_VIOLATIONS)
      .map(violationOf);
  }

  /** `flat` for ajv: a schema inside it that has any of its own is checked by a call back to here. */
  #level(flat: Schema): Schema {
    const { not, if: test, contains, description: _, default: __, examples: ___, ...rules } = flat;
    const level = mapChildren(rules, (child) => {
      const inside = this.#view.flatten(child);
      if (childrenOf(inside).length === 0 && !typesOf(inside).includes('array')) return this.#level(inside);
      return { inner: (data: unknown) => this.#running!.violations(child, data) } as Schema;
    });
    // ajv compares items that are not scalars pair by pair, which a long list would make endless.
    const itemTypes = typesOf(level.items ?? {});
    if (itemTypes.length === 0 || itemTypes.includes('object')) delete level.uniqueItems;
    if (level.patternProperties) {
      const rules = Object.entries(level.patternProperties);
      level.patternProperties = Object.fromEntries(rules.map(([pattern, rule]) => [forNames(pattern), rule]));
      // A name counts as another only if no pattern fits it, which is not always known.
      if (level.additionalProperties !== undefined) {
        for (const [pattern] of rules) level.patternProperties[pattern] = {};
      }
    }
    return { ...level, ...(not && { not }), ...(test && { if: test }) };
  }
}

/** One level of a value as ajv can read it: it knows no bigint. */
function plain(value: unknown, members: unknown[], nullRemoves: boolean): unknown {
  const rounded = (item: unknown): unknown => (typeof item === 'bigint' ? Number(item) : item);
  const removes = nullRemoves && isObject(value);
  if (!members.some((item) => typeof item === 'bigint' || (removes && item === null))) return rounded(value);
  if (!isObject(value)) return members.map(rounded);
  return mapValues(
    removes ? Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null)) : value,
    rounded,
  );
}
