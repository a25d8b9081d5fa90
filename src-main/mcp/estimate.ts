import { cached } from '../base/collections.ts';
import { own } from '../base/json.ts';
import type { Tool } from '../tools/model.ts';
import { schemasOf } from '../tools/schema/references.ts';
import type { Definitions, Schema } from '../tools/schema/schema.ts';
import type { Source } from './document-tools.ts';
import { autoMode, listAllowance, SCHEMA_BUDGET, SEARCH_LIST, tokensInBytes } from './tokens.ts';

/** In tokens (o200k). */
export interface DocumentCost {
  isExact: boolean;
  /** By name, each tool with nothing folded. */
  each: Map<string, number>;
  /** The whole list in each mode. */
  direct: number;
  search: number;
  auto: 'direct' | 'search';
}

/** The keys of a listed tool, and its annotations. */
const FRAME_BYTES = 200;
const LONGEST_CHAIN = 200;
/** About the tokens of a tool that is folded as far as it goes. */
const LEANEST = 110;

/** Counting exactly takes longer than reading the document, so this goes by the size of the schemas. */
export function estimateDocument(document: Source, tools: Tool[]): DocumentCost {
  const each = tools.map(toolEstimator(document.definitions));
  const whole = each.reduce((sum, tokens) => sum + tokens, 0);
  const direct = Math.min(whole, Math.max(listAllowance(tools.length), LEANEST * tools.length));
  const byName = new Map(tools.map(({ name }, index) => [name, each[index]!]));
  return { isExact: false, each: byName, direct, search: SEARCH_LIST, auto: autoMode(tools.length, () => whole) };
}

function toolEstimator(definitions: Definitions): (tool: Tool) => number {
  const sizes = new Map<string, number>();
  const sizeOf = (schemas: Schema[], depth: number): number => {
    const json = JSON.stringify(schemas);
    let size = Buffer.byteLength(json);
    // Reading the text is several times quicker than walking the schemas.
    for (const [reference, name] of json.matchAll(/"\$ref":("(?:[^"\\]|\\.)*")/g)) {
      size += named(JSON.parse(name!) as string, depth + 1) - reference.length;
    }
    return Math.min(size, SCHEMA_BUDGET);
  };
  const named = (name: string, depth: number): number =>
    cached(sizes, name, () => {
      // Where a schema recurs it is folded, and adds next to nothing.
      sizes.set(name, 0);
      return depth > LONGEST_CHAIN ? 0 : sizeOf([own(definitions, name) ?? {}], depth);
    });
  return ({ name, description, request }) => {
    const keys = request.parameters.reduce((sum, key) => sum + (key.name.length + 3) * (key.required ? 2 : 1), 0);
    return tokensInBytes(
      FRAME_BYTES + name.length + Buffer.byteLength(description) + keys + sizeOf(schemasOf(request), 0),
    );
  };
}
