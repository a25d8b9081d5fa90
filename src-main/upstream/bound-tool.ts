import { lazy } from '../base/collections.ts';
import { own } from '../base/json.ts';
import { layoutOf, type Layout } from '../tools/arguments/layout.ts';
import type { ArgumentShape, Outputs, Tool } from '../tools/model.ts';
import type { Definitions, Schema } from '../tools/schema/schema.ts';
import { SchemaView } from '../tools/schema/view.ts';
import { slotsFilled } from './choose-auth.ts';
import type { Connection } from './connection.ts';

/** A tool with all that is needed to show it and to call it. */
export interface BoundTool {
  tool: Tool;
  connection: Connection;
  shape: ArgumentShape;
  layout(): Layout;
  /** Present where the group checks responses and the document describes them. */
  output?: { schema: Schema; view: SchemaView };
  /** The descriptions that a person wrote: the tool's own, and those of arguments by flat key. */
  authored?: { description?: boolean; arguments?: string[] };
  /** Why no call of it can be made, where that is known beforehand. */
  obstacle?: string;
}

export interface Binding {
  connection: Connection;
  shape: ArgumentShape;
  definitions: Definitions;
  /** Given where responses are checked. */
  outputs?: Outputs;
}

export function bindTool(tool: Tool, { connection, shape, definitions, outputs }: Binding): BoundTool {
  return {
    tool,
    connection,
    shape,
    layout: lazy(() => layoutOf(tool, definitions, slotsFilled(tool.request.security, connection))),
    output: outputs && outputOf(tool, outputs),
  };
}

export function outputOf({ name }: Tool, { schemas, definitions }: Outputs): BoundTool['output'] {
  const schema = own(schemas, name);
  return schema && { schema, view: SchemaView.of(definitions, 'output') };
}
