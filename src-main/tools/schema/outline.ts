import { unique } from '../../base/collections.ts';
import { clip } from '../../base/text.ts';
import { typesOf, type Schema } from './schema.ts';
import type { SchemaView } from './view.ts';

const LENGTH = 3000;
const DEEPEST = 4;
const MOST_ALTERNATIVES = 4;

/** The fields and types of a value, as deep as fits a few lines: `[{id: integer, owner: {…} | null}]`. */
export function outlineOf(schema: Schema, view: SchemaView): string {
  let outline = clip(drawn(schema, view, 1), LENGTH);
  for (let depth = 2; depth <= DEEPEST; depth++) {
    const deeper = drawn(schema, view, depth);
    if (deeper.length > LENGTH) break;
    outline = deeper;
  }
  return outline;
}

function drawn(root: Schema, view: SchemaView, levels: number): string {
  // Each step adds a sign or more, so past this many the outline is too long in any case.
  let steps = LENGTH;
  const draw = (schema: Schema, depth: number, within: Schema[]): string => {
    const flat = view.flatten(schema);
    if (--steps < 0 || within.length > 20 || within.includes(flat)) return '…';
    const inner = (child: Schema, level = depth): string => draw(child, level, [...within, flat]);
    if (flat.anyOf) {
      const branches = depth > 0 ? view.branchesOf(schema) : flat.anyOf;
      const shown = unique(branches.slice(0, MOST_ALTERNATIVES).map((branch) => inner(branch)));
      return [...shown, ...(branches.length > MOST_ALTERNATIVES ? ['…'] : [])].join(' | ');
    }
    const choices = flat.enum?.map((choice) => JSON.stringify(choice)).join(' | ');
    if (choices && choices.length <= 60) return choices;
    const types = typesOf(flat).map((type) => {
      if (type === 'array') return `[${inner(flat.items ?? {})}]`;
      if (type !== 'object') return type;
      const fields = depth === 0 ? [] : Object.entries(flat.properties ?? {});
      return `{${fields.map(([name, field]) => `${name}: ${inner(field, depth - 1)}`).join(', ') || '…'}}`;
    });
    return types.join(' | ') || 'any';
  };
  return draw(root, levels, []);
}
