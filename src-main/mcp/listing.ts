import type { Tool as McpTool } from '@modelcontextprotocol/server';
import { own } from '../base/json.ts';
import { inputSchemaOf } from '../tools/arguments/input-schema.ts';
import type { RiskAnswers } from '../tools/model.ts';
import { portableSchema } from '../tools/schema/portable.ts';
import type { Schema } from '../tools/schema/schema.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';
import { SCHEMA_BUDGET } from './tokens.ts';

export type { McpTool };

/** A tool under the name that its caller knows. */
export interface ServedTool extends BoundTool {
  name: string;
  isDeprecated?: boolean;
  needsApproval?: boolean;
  /** The name of its API, such as its group's. */
  api?: string;
  apiTitle?: string;
  /** The schema of its answer, where the document has one. Read only when an agent asks. */
  answer?(): BoundTool['output'];
}

export function annotationsOf({ risk, safeToRepeat, reachesOutside }: RiskAnswers): McpTool['annotations'] {
  return {
    readOnlyHint: risk === 'reads',
    destructiveHint: risk === 'deletes' || risk === 'undeclared',
    idempotentHint: safeToRepeat,
    openWorldHint: reachesOutside,
  };
}

/** The tool as an agent sees it, with nothing left out that fits `budget` characters. */
export function describeTool(served: ServedTool, budget = SCHEMA_BUDGET): McpTool {
  const { name, tool, output } = served;
  return {
    name,
    description: labelled(served, tool.description),
    inputSchema: withAuthored(inputSchemaOf(served.layout(), served.shape, budget), served) as McpTool['inputSchema'],
    ...(output && {
      outputSchema: {
        type: 'object',
        properties: { data: portableSchema(output.schema, output.view, { budget, levels: 1 }) },
      },
    }),
    annotations: annotationsOf(tool),
  };
}

export function labelled({ isDeprecated, tool }: ServedTool, text: string): string {
  return isDeprecated || tool.deprecated ? `Deprecated. ${text}` : text;
}

export function argumentLevels({ shape }: ServedTool): number {
  return shape === 'flat' ? 1 : 2;
}

/** `schema` with each description that a person wrote, whatever else was left out of it. */
export function withAuthored(schema: Schema, { authored, layout, shape }: ServedTool): Schema {
  return (authored?.arguments ?? []).reduce((shown, key) => {
    const { view, parameters, fields, record, body } = layout();
    const [parameter, field] = [parameters.get(key), fields?.get(key)];
    const source = parameter?.schema ?? (field === undefined ? body?.schema : own(record?.properties, field));
    const grouped = parameter ? [parameter.in, parameter.name] : field === undefined ? ['body'] : ['body', field];
    const text = source && view.flatten(source).description;
    return text ? describedAt(shown, shape === 'flat' ? [key] : grouped, text) : shown;
  }, schema);
}

function describedAt(schema: Schema, [key, ...rest]: string[], description: string): Schema {
  if (key === undefined) return schema.description?.includes(description) ? schema : { ...schema, description };
  const inner = own(schema.properties, key);
  return inner
    ? { ...schema, properties: { ...schema.properties, [key]: describedAt(inner, rest, description) } }
    : schema;
}
