// Moves arguments between a form's fields and JSON. Both stay text throughout, so a long integer keeps its digits.
import type { CallForm } from '../app/api.ts';

export type FormField = CallForm['fields'][number];
/** What was typed, by key. For a field with choices, the choice as JSON. */
export type Values = Record<string, string | undefined>;

type Reviver = (key: string, value: unknown, context?: { source?: string }) => unknown;
const { rawJSON } = JSON as unknown as { rawJSON(text: string): unknown };
const keepDigits: Reviver = (_key, value, context) => (typeof value === 'number' ? rawJSON(context!.source!) : value);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text, keepDigits);
  } catch {
    return undefined;
  }
}

const isText = ({ kind, choices }: FormField): boolean => kind === 'text' && !choices;

/** An empty field is left out. What is not JSON goes as a string, for the tool to refuse by name. */
export function jsonOf(fields: FormField[], values: Values): string {
  const entries = fields.flatMap((field) => {
    const text = Object.hasOwn(values, field.key) && values[field.key];
    if (!text) return [];
    const value = isText(field) ? undefined : parsed(text);
    return [[field.key, value === undefined ? text : value]];
  });
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

/** Nothing, if the fields cannot hold all that the JSON says. */
export function valuesOf(fields: FormField[], json: string): Values | undefined {
  const args = parsed(json.trim() || '{}');
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return undefined;
  const values: Values = {};
  for (const [key, value] of Object.entries(args)) {
    const field = fields.find((candidate) => candidate.key === key);
    const text: unknown = field && isText(field) ? value : JSON.stringify(value);
    if (!field || typeof text !== 'string' || text === '' || field.choices?.includes(text) === false) return undefined;
    values[key] = text;
  }
  return values;
}
