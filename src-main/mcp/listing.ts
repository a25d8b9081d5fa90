import type { Tool as McpTool } from '@modelcontextprotocol/server';
import { inputSchemaOf } from '../tools/arguments/input-schema.ts';
import type { RiskAnswers } from '../tools/model.ts';
import { portableSchema } from '../tools/schema/portable.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';

export type { McpTool };

/** A tool under the name that its caller knows. */
export interface ServedTool extends BoundTool {
  name: string;
  isDeprecated?: boolean;
  needsApproval?: boolean;
}

/** Characters of JSON for one schema, and for all of a list: clients read the list as one message. */
const SCHEMA_BUDGET = 32_000;
const LIST_BUDGET = 8_000_000;

export function annotationsOf({ risk, safeToRepeat, reachesOutside }: RiskAnswers): McpTool['annotations'] {
  return {
    readOnlyHint: risk === 'reads',
    destructiveHint: risk === 'deletes' || risk === 'undeclared',
    idempotentHint: safeToRepeat,
    openWorldHint: reachesOutside,
  };
}

/** The tool as an agent sees it. */
export function describeTool(served: ServedTool, budget = SCHEMA_BUDGET): McpTool {
  const { name, tool, output } = served;
  const isDeprecated = served.isDeprecated || tool.deprecated;
  return {
    name,
    description: isDeprecated ? `Deprecated. ${tool.description}` : tool.description,
    inputSchema: inputSchemaOf(served.layout(), served.shape, budget) as McpTool['inputSchema'],
    ...(output && {
      outputSchema: {
        type: 'object',
        properties: { data: portableSchema(output.schema, output.view, { budget, levels: 1 }) },
      },
    }),
    annotations: annotationsOf(tool),
  };
}

export function listDirectly(tools: ServedTool[]): McpTool[] {
  // Most tools need little of their share, so the share can be several times the even one.
  const budget = Math.min(SCHEMA_BUDGET, (4 * LIST_BUDGET) / tools.length);
  return tools.map((tool) => describeTool(tool, budget));
}
