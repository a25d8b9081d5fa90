import type { Body, Tool } from '../../tools/model.ts';
import type { Definitions } from '../../tools/schema/schema.ts';
import { SchemaView } from '../../tools/schema/view.ts';
import type { BoundTool } from '../../upstream/bound-tool.ts';
import type { ToolView } from '../contract/views.ts';
import { schemaTree, type Field } from './schema-tree.ts';

export function toolView(tool: Tool, definitions: Definitions, output?: BoundTool['output']): ToolView {
  const { description, deprecated, risk, safeToRepeat, reachesOutside, request } = tool;
  const view = SchemaView.of(definitions, 'input');
  const parameters = request.parameters.map(({ name, in: at, required, schema }) => ({
    name,
    in: at,
    required,
    schema,
  }));
  const inputs = schemaTree([...parameters, ...(request.body ? bodyFields(request.body, view) : [])], view);
  const answer = output && schemaTree([{ name: 'data', required: false, schema: output.schema }], output.view);
  return { description, deprecated, risk, safeToRepeat, reachesOutside, inputs, answer };
}

/** An object's properties one by one; any other body as a whole. */
function bodyFields(body: Body, view: SchemaView): Field[] {
  const { properties = {}, required = [], anyOf } = view.flatten(body.schema);
  const fields = anyOf ? [] : Object.entries(properties);
  if (fields.length === 0) return [{ name: 'body', in: 'body', required: body.required, schema: body.schema }];
  return fields.map(([name, schema]) => ({ name, in: 'body', required: required.includes(name), schema }));
}
