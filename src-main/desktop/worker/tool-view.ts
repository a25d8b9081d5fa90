import { unique } from '../../base/collections.ts';
import type { Body, Tool } from '../../tools/model.ts';
import { typesOf, type Definitions, type Schema } from '../../tools/schema/schema.ts';
import { SchemaView } from '../../tools/schema/view.ts';
import type { InputView, ToolView } from '../contract/views.ts';

export function toolView(tool: Tool, definitions: Definitions): ToolView {
  const { description, deprecated, risk, safeToRepeat, reachesOutside, request } = tool;
  const view = SchemaView.of(definitions, 'input');
  const inputs = [...request.parameters, ...(request.body ? bodyInputs(request.body, view) : [])].map(
    ({ name, in: location, required, schema }): InputView => {
      const flat = view.flatten(schema);
      return { name, in: location, required, type: typeText(flat, view), description: flat.description };
    },
  );
  return { description, deprecated, risk, safeToRepeat, reachesOutside, inputs };
}

/** An object's properties one by one; any other body as a whole. */
function bodyInputs(body: Body, view: SchemaView): { name: string; in: 'body'; required: boolean; schema: Schema }[] {
  const { properties = {}, required = [] } = view.flatten(body.schema);
  const fields = Object.entries(properties);
  if (fields.length === 0) return [{ name: 'body', in: 'body', required: body.required, schema: body.schema }];
  return fields.map(([name, schema]) => ({ name, in: 'body', required: required.includes(name), schema }));
}

function typeText(flat: Schema, view: SchemaView): string {
  if (flat.enum) return flat.enum.map((value) => JSON.stringify(value)).join(' | ');
  const types = unique((flat.anyOf ?? [flat]).flatMap((branch) => typesOf(view.flatten(branch))));
  const items = flat.items && typesOf(view.flatten(flat.items)).join(' | ');
  return types.map((type) => (type === 'array' && items ? `array of ${items}` : type)).join(' | ') || 'any';
}
