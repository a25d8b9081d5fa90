// Moves arguments between a form's fields and JSON. Both stay text throughout, so a long integer keeps its digits.
import type { CallField } from '../app/api.ts';
import { isObject, parseExact } from '../ui/exact-json.ts';

/** What was typed, by key. For a field with choices, the choice as JSON. */
export type Values = Record<string, string | undefined>;

const isText = ({ kind, choices }: CallField): boolean => kind === 'text' && !choices;

/** An empty field is left out. What is not JSON goes as a string, for the tool to refuse by name. */
export function jsonOf(fields: CallField[], values: Values): string {
  const entries = fields.flatMap((field) => {
    const text = Object.hasOwn(values, field.key) && values[field.key];
    if (!text) return [];
    const value = isText(field) ? undefined : parseExact(text);
    return [[field.key, value === undefined ? text : value]];
  });
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

/** Nothing, if the fields cannot hold all that the JSON says. */
export function valuesOf(fields: CallField[], json: string): Values | undefined {
  const args = parseExact(json.trim() || '{}');
  if (!isObject(args)) return undefined;
  const values: Values = {};
  for (const [key, value] of Object.entries(args)) {
    const field = fields.find((candidate) => candidate.key === key);
    const text: unknown = field && isText(field) ? value : JSON.stringify(value);
    if (!field || typeof text !== 'string' || text === '' || field.choices?.includes(text) === false) return undefined;
    values[key] = text;
  }
  return values;
}
