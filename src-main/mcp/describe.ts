import type { JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { clip } from '../base/text.ts';
import { toolResult, type ToolResult } from '../tools/result/result.ts';
import { deliver, type Delivery } from '../tools/result/deliver.ts';
import { leanSchema, type Detail } from '../tools/schema/lean.ts';
import { outlineOf } from '../tools/schema/outline.ts';
import type { Schema } from '../tools/schema/schema.ts';
import { argumentLevels, describeTool, withAuthored, type ServedTool } from './listing.ts';
import type { Offer } from './offer.ts';

/** Characters. Only schemas that all lead to each other unfold to more. */
const FULL_BUDGET = 400_000;
const USAGE_LENGTH = 4000;
const NOTE_LENGTH = 500;

/** Fullest first. Descriptions go before fields do, since a call can be made without them. */
const DETAILS: Detail[] = [
  { depth: Infinity, argumentText: 300, fieldText: 150, choices: 5000, hints: true },
  { depth: Infinity, argumentText: 150, fieldText: 0, choices: 1000, hints: true },
  ...[4, 3, 2, 1, 0].map((depth) => ({ depth, argumentText: 100, fieldText: 0, choices: 300, hints: false })),
  { depth: 0, argumentText: 0, fieldText: 0, choices: 0, hints: false },
];

export function callerOf({ tool }: ServedTool): string {
  return tool.risk === 'reads' ? 'call_read_tool' : 'call_write_tool';
}

/** The result of `describe_tool`. A schema that no result can hold is folded, and the whole of it is kept. */
export function describeFully(served: ServedTool, offer: Offer, delivery: Delivery): ToolResult {
  const { name, description = '', inputSchema } = describeTool({ ...served, output: undefined }, FULL_BUDGET);
  const { risk, request } = served.tool;
  const answer = served.answer?.();
  const data: JsonObject = {
    name,
    method: request.method,
    path: request.path,
    risk,
    ...(offer.mode() === 'search' && { callWith: callerOf(served) }),
    ...(served.needsApproval && { needsApproval: true }),
    description,
    inputSchema,
    ...(answer && { answer: outlineOf(answer.schema, answer.view) }),
  };
  const whole = toolResult({ data });
  if (whole.content[0].text.length <= LIMITS.resultCharacters) return whole;

  const rest = { ...data, description: served.authored?.description ? description : clip(description, 5000) };
  const room = LIMITS.resultCharacters - NOTE_LENGTH - JSON.stringify({ ...rest, inputSchema: {} }).length;
  const schema = within(room, inputSchema as Schema, served);
  if (!schema) return deliver({ data }, delivery);
  const id = delivery.keep?.(JSON.stringify(data));
  const note =
    'This is too long for one result, so parts are folded. To read one in full, call ' +
    `${delivery.reader} with {"id": "${id}", "select": "inputSchema.properties.ARGUMENT"}.`;
  return toolResult({ data: { ...rest, inputSchema: schema }, shortened: { note, id } });
}

/** What follows a refusal of the arguments, where the agent's list does not show them all. */
export function usageOf(served: ServedTool, offer: Offer): string {
  const { describe } = offer.names();
  const isSearch = offer.mode() === 'search';
  if (!isSearch && !offer.list().some(({ name }) => name === describe)) return '';
  const schema = within(USAGE_LENGTH, describeTool(served).inputSchema as Schema, served);
  const more = `${isSearch ? 'describe_tool' : describe} tells more.`;
  return schema ? `\nThe arguments of ${served.name}: ${JSON.stringify(schema)}\n${more}` : `\n${more}`;
}

/** The fullest form of a schema that takes at most `room` characters. */
function within(room: number, whole: Schema, served: ServedTool): Schema | undefined {
  for (const detail of [undefined, ...DETAILS]) {
    const lean = detail && leanSchema(whole, { ...detail, levels: argumentLevels(served) }).schema;
    const schema = lean ? withAuthored(lean, served) : whole;
    if (JSON.stringify(schema).length <= room) return schema;
  }
  return undefined;
}
