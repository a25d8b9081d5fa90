import { isObject } from '../../base/json.ts';
import { allowsType, typeOfValue, typesOf, type Schema } from './schema.ts';
import type { SchemaView } from './view.ts';

/** In place of a value, to get the branches of every type. */
export const ANY_TYPE = Symbol();

/** The branches of a union that have the value's type, the likeliest first. */
export function candidatesFor(branches: Schema[], value: unknown, view: SchemaView): Schema[] {
  if (value === ANY_TYPE) return branches;
  const type = typeOfValue(value);
  const typed = branches.filter((branch) => allowsType(typesOf(branch), type));
  const rulesOut = (branch: Schema): number => Number(branch.enum !== undefined && !branch.enum.includes(value));
  if (!isObject(value)) return typed.sort((a, b) => rulesOut(a) - rulesOut(b));
  const keys = Object.keys(value);
  // A property with choices is most often what tells the alternatives apart.
  const likeness = ({ properties = {} }: Schema): number =>
    keys.reduce((sum, key) => {
      if (!Object.hasOwn(properties, key)) return sum;
      const choices = view.flatten(properties[key]!).enum;
      return sum + (choices ? (choices.includes(value[key]) ? 10 : -10) : 1);
    }, 0);
  const scores = new Map(typed.map((branch) => [branch, likeness(branch)]));
  return typed.sort((a, b) => scores.get(b)! - scores.get(a)!);
}
