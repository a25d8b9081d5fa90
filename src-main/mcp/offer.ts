import { lazy } from '../base/collections.ts';
import type { Mode } from '../library/model.ts';
import { FOLDED } from '../tools/schema/portable.ts';
import { foldList, type Shown } from './fold-list.ts';
import { describeTool, type McpTool, type ServedTool } from './listing.ts';
import { describerTool, ownNames, queryTool, searchTools, type OwnNames } from './own-tools.ts';
import { autoMode, estimateTokens, SCHEMA_BUDGET } from './tokens.ts';

/** How a set of tools is put before an agent. Each part is worked out when it is first needed. */
export interface Offer {
  tools: ServedTool[];
  find(name: string): ServedTool | undefined;
  mode(): Exclude<Mode, 'auto'>;
  names(): OwnNames;
  list(): McpTool[];
}

/** Characters of JSON for all the schemas of a list: clients read the list as one message. */
const LIST_BUDGET = 8_000_000;

export function offerOf(tools: ServedTool[], wanted: Mode): Offer {
  const byName = lazy(() => new Map(tools.map((tool) => [tool.name, tool])));
  const names = lazy(() => ownNames((name) => byName().has(name)));
  const direct = lazy(() => directList(tools, names()));
  const mode = lazy(() => (wanted === 'auto' ? autoMode(tools.length, () => direct().tokens) : wanted));
  return {
    tools,
    find: (name) => byName().get(name),
    mode,
    names,
    list: lazy(() => (mode() === 'search' ? searchTools(tools) : [...direct().listed, ...direct().own])),
  };
}

/** The API's own tools, as direct mode lists them. */
export function listDirectly(tools: ServedTool[]): McpTool[] {
  return offerOf(tools, 'direct').list().slice(0, tools.length);
}

/** `tokens` is an estimate for the tools before they are folded. */
function directList(tools: ServedTool[], names: OwnNames): { listed: McpTool[]; own: McpTool[]; tokens: number } {
  // Most tools need little of their share, so the share can be several times the even one.
  const budget = Math.min(SCHEMA_BUDGET, (4 * LIST_BUDGET) / tools.length);
  let hidesFields = false;
  const whole = tools.map((served): Shown => {
    const listed = describeTool(served, budget);
    const json = JSON.stringify(listed);
    hidesFields ||= json.includes(FOLDED);
    return { served, listed, tokens: estimateTokens(json) };
  });
  const shown = foldList(whole, names.describe);
  return {
    listed: shown.map(({ listed }) => listed),
    own: [
      ...(hidesFields || shown !== whole ? [describerTool(names.describe, 'Large tools are listed in short. ')] : []),
      // Listed before it is needed, since not every client takes up a change of the list.
      ...(tools.length > 0 ? [queryTool(names.query)] : []),
    ],
    tokens: whole.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}
