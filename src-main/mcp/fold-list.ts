import { firstSentence, firstSentences, plainText } from '../base/prose.ts';
import { leanSchema, type Detail } from '../tools/schema/lean.ts';
import type { Schema } from '../tools/schema/schema.ts';
import { argumentLevels, labelled, withAuthored, type McpTool, type ServedTool } from './listing.ts';
import { estimateTokens, listAllowance, SMALL_TOOL } from './tokens.ts';

export interface Shown {
  served: ServedTool;
  listed: McpTool;
  /** An estimate. */
  tokens: number;
}

interface Level extends Detail {
  /** The most characters for the tool's description. With none, it is the first sentence. */
  toolText?: number;
  dropsRepeated?: boolean;
}

/** Leanest first. Choices come before descriptions, since a model cannot guess them. */
const LEVELS: Level[] = [
  { depth: 0, argumentText: 0, fieldText: 0, choices: 0, hints: false },
  { depth: 0, argumentText: 0, fieldText: 0, choices: 200, hints: false },
  { depth: 0, argumentText: 90, fieldText: 0, choices: 200, hints: true, dropsRepeated: true },
  { depth: 1, argumentText: 120, fieldText: 0, choices: 300, hints: true, dropsRepeated: true, toolText: 250 },
  { depth: 3, argumentText: 250, fieldText: 100, choices: 600, hints: true, toolText: 600 },
];
/** An argument's description that more tools than this have is said once too often. */
const MOST_REPEATS = 5;

/**
 * Brings a list within its allowance. Small tools stay whole. The others start at the leanest level and rise together,
 * the cheapest first, for as long as there is room. `describer` names the tool that unfolds them.
 */
export function foldList(whole: Shown[], describer: string): Shown[] {
  let left = listAllowance(whole.length) - whole.reduce((sum, { tokens }) => sum + tokens, 0);
  if (left >= 0) return whole;

  const isRepeated = repeatsIn(whole);
  const shown = [...whole];
  const large = [...whole.keys()].filter((index) => whole[index]!.tokens > SMALL_TOOL);
  for (const level of [...LEVELS, undefined]) {
    const steps = large.map((index) => {
      const next = level ? folded(whole[index]!, level, isRepeated, describer) : whole[index]!;
      return { index, next, cost: next.tokens - shown[index]!.tokens };
    });
    for (const { index, next, cost } of steps.sort((a, b) => a.cost - b.cost)) {
      if (cost > left && level !== LEVELS[0]) return shown;
      left -= cost;
      shown[index] = next;
    }
  }
  return shown;
}

function repeatsIn(whole: Shown[]): (description: string) => boolean {
  const counts = new Map<string, number>();
  const count = ({ description, properties = {} }: Schema, levels: number): void => {
    if (description) counts.set(description, (counts.get(description) ?? 0) + 1);
    if (levels > 0) for (const argument of Object.values(properties)) count(argument, levels - 1);
  };
  for (const { served, listed } of whole) count(listed.inputSchema as Schema, argumentLevels(served));
  return (description) => (counts.get(description) ?? 0) > MOST_REPEATS;
}

function folded(whole: Shown, level: Level, isRepeated: (text: string) => boolean, describer: string): Shown {
  const { served } = whole;
  const { inputSchema, outputSchema } = whole.listed;
  const leaning = { ...level, levels: argumentLevels(served), ...(level.dropsRepeated && { isRepeated }) };
  const { schema, hidesInput } = leanSchema(inputSchema as Schema, leaning);
  const text = served.authored?.description ? served.tool.description : cut(served.tool.description, level.toolText);
  const listed = {
    ...whole.listed,
    description: labelled(served, hidesInput ? `${text}\nFull arguments: ${describer}` : text),
    inputSchema: withAuthored(schema, served),
    ...(outputSchema && { outputSchema: leanSchema(outputSchema as Schema, { ...leaning, levels: 1 }).schema }),
  } as McpTool;
  return { served, listed, tokens: estimateTokens(JSON.stringify(listed)) };
}

function cut(description: string, length?: number): string {
  const text = plainText(description.slice(0, 2 * (length ?? 150)));
  return length ? firstSentences(text, length) : firstSentence(text, 150);
}
