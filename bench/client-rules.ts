import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { McpTool } from '../src-main/mcp/listing.ts';
import { childrenOf, typesOf, type Schema } from '../src-main/tools/schema/schema.ts';

const DRAFTS = { 'draft-07': new Ajv(), '2020-12': new Ajv2020() };

/** Each reason for which some MCP client would refuse a tool, and with it the whole list. */
export function whyClientsRefuse({ name, inputSchema, outputSchema }: McpTool): string[] {
  const reasons = new Set<string>();
  if (!/^[a-z][a-z0-9_]{0,45}$/.test(name)) reasons.add('its name');
  const keys = Object.keys(inputSchema.properties ?? {});
  if (keys.some((key) => !/^[\w.-]{1,64}$/.test(key))) reasons.add('an argument key');

  const visit = (schema: Schema): void => {
    for (const keyword of ['$ref', 'nullable', 'prefixItems'])
      if (keyword in schema) reasons.add(`the keyword ${keyword}`);
    if (typesOf(schema).includes('array') && !schema.items) reasons.add('an array without items');
    for (const pattern of [schema.pattern ?? '', ...Object.keys(schema.patternProperties ?? {})]) {
      try {
        new RegExp(pattern, 'u');
      } catch {
        reasons.add(`the pattern ${pattern}`);
      }
    }
    childrenOf(schema).forEach(visit);
  };
  for (const root of [inputSchema, ...(outputSchema ? [outputSchema] : [])]) {
    if (root.type !== 'object' || root.oneOf || root.anyOf || root.allOf) reasons.add('a root that is no plain object');
    for (const [draft, ajv] of Object.entries(DRAFTS))
      if (!ajv.validateSchema(root)) reasons.add(`${draft}: ${ajv.errorsText()}`);
    visit(root as Schema);
  }
  return [...reasons];
}
