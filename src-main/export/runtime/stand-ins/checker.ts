// Stands in for tools/schema/checker.ts: Zod judges, in place of ajv.
import { z } from 'zod';
import { isObject, mapValues, own, type JsonObject } from '../../../base/json.ts';
import { candidatesFor } from '../../../tools/schema/candidates.ts';
import type { Check, Violation } from '../../../tools/schema/checker.ts';
import type { SchemaView } from '../../../tools/schema/view.ts';
import type { Judged } from '../from-zod.ts';

export const Checker = {
  of: (view: SchemaView) => ({
    start: (): Check => ({
      candidates: (schema, value) => candidatesFor(view.branchesOf(schema), value, view),
      violations: (schema, value) => violationsOf(view.flatten(schema), value).slice(0, 20),
    }),
  }),
};

/** A schema with no judge of its own is an object that was put together from arguments. */
function violationsOf({ judge, properties = {}, required = [] }: Judged, value: unknown): Violation[] {
  if (judge) {
    const { error } = z.safeParse(judge, withoutBigints(value), { reportInput: true });
    return error?.issues.flatMap(violationsFrom) ?? [];
  }
  if (!isObject(value)) return [];
  return Object.entries(properties).flatMap(([key, schema]) => {
    if (own(value, key) === undefined) return required.includes(key) ? [missing([key])] : [];
    return violationsOf(schema, value[key]).map((found) => ({ ...found, path: [key, ...found.path] }));
  });
}

/** Zod's integers end at 2^53 - 1, so a larger one is judged as the nearest of those. */
function withoutBigints(value: unknown): unknown {
  if (typeof value === 'bigint') return Math.sign(Number(value)) * Number.MAX_SAFE_INTEGER;
  if (Array.isArray(value)) return value.map(withoutBigints);
  return isObject(value) ? mapValues(value, withoutBigints) : value;
}

function missing(path: string[]): Violation {
  return { path: path.slice(0, -1), keyword: 'required', params: { missingProperty: path.at(-1) }, message: '' };
}

function violationsFrom(issue: z.core.$ZodIssue): Violation[] {
  const path = issue.path.map(String);
  const found = (keyword: string, params: JsonObject, message = ''): Violation => ({ path, keyword, params, message });
  if (issue.input === undefined && path.length > 0) return [missing(path)];
  switch (issue.code) {
    case 'invalid_type':
      return [found('type', { type: issue.expected === 'int' ? 'integer' : issue.expected })];
    case 'invalid_value':
      return [found('enum', { allowedValues: issue.values })];
    case 'unrecognized_keys':
      return issue.keys.map((additionalProperty) => found('additionalProperties', { additionalProperty }));
    case 'invalid_union': {
      // An alternative of another type, or with another discriminator, is the least likely to be the one meant.
      const distance = (issues: z.core.$ZodIssue[]): number =>
        issues.reduce((sum, each) => sum + (each.path.length === 0 ? 100 : each.code === 'invalid_value' ? 10 : 1), 0);
      const [nearest = []] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
      const inner = nearest.flatMap((each) => violationsFrom({ ...each, path: [...path, ...each.path] }));
      return [found('anyOf', {}, 'fits none of its forms; the faults of the nearest follow'), ...inner];
    }
    default:
      return [found(issue.code, {}, `is not valid (${issue.message})`)];
  }
}
