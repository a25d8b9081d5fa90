// What tools cost an agent on every turn: exact tokens (o200k) of the JSON that `tools/list` gives.
import { findAgent } from '../library/agents.ts';
import type { Mode } from '../library/model.ts';
import { findAnyGroup } from '../library/names.ts';
import type { Library } from '../library/store.ts';
import type { Tool } from '../tools/model.ts';
import { servedTo } from './agent-toolset.ts';
import { servedFrom, type Source } from './document-tools.ts';
import type { DocumentCost } from './estimate.ts';
import { describeTool, type ServedTool } from './listing.ts';
import { offerOf } from './offer.ts';
import { tokenCounter } from './tokens.ts';

export interface ListCost {
  /** What `auto` came to, where that was asked for. */
  mode: Exclude<Mode, 'auto'>;
  /** How many tools the list gives the use of. */
  tools: number;
  tokens: number;
}

export async function costOfList(tools: ServedTool[], mode: Mode): Promise<ListCost> {
  const offer = offerOf(tools, mode);
  const [count, list] = [await tokenCounter(), offer.list()];
  return { mode: offer.mode(), tools: tools.length, tokens: list.length > 0 ? count(JSON.stringify(list)) : 0 };
}

/** Each tool with nothing folded. */
export async function costOfEach(tools: ServedTool[]): Promise<number[]> {
  const count = await tokenCounter();
  return tools.map((tool) => count(JSON.stringify(describeTool(tool))));
}

export async function documentCost(document: Source, tools: Tool[]): Promise<DocumentCost> {
  const served = servedFrom(document, tools);
  const each = await costOfEach(served);
  return {
    isExact: true,
    each: new Map(tools.map(({ name }, index) => [name, each[index]!])),
    direct: (await costOfList(served, 'direct')).tokens,
    search: (await costOfList(served, 'search')).tokens,
    auto: offerOf(served, 'auto').mode(),
  };
}

/** The list of an agent that is granted the whole group, with writes, in direct mode. */
export async function groupCost(library: Library, name: string): Promise<ListCost> {
  const tools = library.read((snapshot) => {
    const grants = [{ group: findAnyGroup(snapshot.root, name).name, writes: true }];
    return servedTo({ grants }, snapshot, library);
  });
  return costOfList(tools, 'direct');
}

export async function agentCost(library: Library, name: string): Promise<ListCost> {
  const [tools, mode] = library.read((snapshot) => {
    const agent = findAgent(snapshot.root, name);
    return [servedTo(agent, snapshot, library), agent.mode] as const;
  });
  return costOfList(tools, mode);
}
