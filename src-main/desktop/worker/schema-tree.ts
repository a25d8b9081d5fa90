import { unique } from '../../base/collections.ts';
import { clip } from '../../base/text.ts';
import { typesOf, type Schema } from '../../tools/schema/schema.ts';
import type { SchemaView } from '../../tools/schema/view.ts';
import type { InputView } from '../contract/views.ts';

/** Schemas can lead to each other without end. The levels nearest the top get these nodes. */
const MOST_NODES = 1500;
const MOST_CHOICES = 40;
const LIMITS = ['default', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems', 'pattern'] as const;

export interface Field {
  name: string;
  in?: string;
  required: boolean;
  schema: Schema;
}

export function schemaTree(fields: Field[], view: SchemaView): InputView[] {
  const queue: { node: InputView; schema: Schema; above: unknown[] }[] = [];
  const enter = ({ schema, ...field }: Field, above: unknown[]): InputView => {
    const node = { ...field, ...describe(view.flatten(schema), view) };
    queue.push({ node, schema, above });
    return node;
  };
  const roots = fields.map((field) => enter(field, []));
  for (const { node, schema, above } of queue) {
    const inner = fieldsOf(schema, view);
    if (inner.length === 0) continue;
    if (above.includes(schema)) node.cut = 'repeats';
    else if (queue.length + inner.length > MOST_NODES) node.cut = 'large';
    else node.children = inner.map((field) => enter(field, [...above, schema]));
  }
  return roots;
}

/** An object's properties, those of a list's items, or a union's alternatives. */
function fieldsOf(schema: Schema, view: SchemaView): Field[] {
  const whole = view.flatten(schema);
  const flat = whole.items ? view.flatten(whole.items) : whole;
  const branches = flat.anyOf ? view.branchesOf(flat).filter((branch) => branch.type !== 'null') : [flat];
  if (branches.length > 1) {
    if (!branches.some(({ properties, items }) => properties ?? items)) return [];
    return branches.map((each, index) => ({
      name: each.title ?? `option ${index + 1}`,
      required: false,
      schema: each,
    }));
  }
  const { properties = {}, required = [], additionalProperties: rest } = branches[0] ?? {};
  return [
    ...Object.entries(properties).map(([name, each]) => ({ name, required: required.includes(name), schema: each })),
    ...(typeof rest === 'object' ? [{ name: 'any key', required: false, schema: rest }] : []),
  ];
}

function describe(flat: Schema, view: SchemaView): Pick<InputView, 'type' | 'description' | 'facts'> {
  const items = flat.items && view.flatten(flat.items);
  const choices = (flat.enum ?? items?.enum ?? []).map((value) => JSON.stringify(value));
  const facts = [
    ...choices.slice(0, MOST_CHOICES),
    ...(choices.length > MOST_CHOICES ? [`and ${choices.length - MOST_CHOICES} more`] : []),
    ...LIMITS.flatMap((key) => (flat[key] === undefined ? [] : `${key} ${clip(JSON.stringify(flat[key]), 80)}`)),
  ];
  const types = unique((flat.anyOf ?? [flat]).flatMap((branch) => typesOf(view.flatten(branch))));
  const itemTypes = items && typesOf(items).join(' | ');
  const type = types.map((each) => (each === 'array' && itemTypes ? `array of ${itemTypes}` : each)).join(' | ');
  return {
    type: (type || 'any') + (flat.format ? ` (${flat.format})` : ''),
    description: flat.description && clip(flat.description, 2000),
    facts: facts.length > 0 ? facts : undefined,
  };
}
