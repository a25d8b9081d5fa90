import { cached } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { firstSentence, plainText } from '../base/prose.ts';
import { clip } from '../base/text.ts';
import { ToolIndex } from '../search/tool-index.ts';
import { deliver } from '../tools/result/deliver.ts';
import { toolError, type ToolResult } from '../tools/result/result.ts';
import { callTool, deliveryFor, type Caller } from './call-tool.ts';
import type { Call } from './call.ts';
import { describeFully } from './describe.ts';
import { keptResult } from './kept-results.ts';
import { labelled, type ServedTool } from './listing.ts';
import type { Offer } from './offer.ts';
import { OwnArguments } from './own-arguments.ts';
import { apisOf } from './own-tools.ts';

const FOUND = { usual: 8, most: 50 };
const NAME_ADVICE = "Give a tool's name.";

/** Gives nothing where the caller has no such tool. */
export async function callOwnTool(
  caller: Caller,
  name: string,
  args: JsonObject,
  call: Call,
): Promise<ToolResult | undefined> {
  const { offer } = caller;
  const isSearch = offer.mode() === 'search';
  if (!isSearch && offer.tools.length === 0) return undefined;
  try {
    if (name === offer.names().query) return queryResult(caller, args);
    if (name === (isSearch ? 'describe_tool' : offer.names().describe)) return await describe(caller, args);
    if (!isSearch || !offer.list().some((listed) => listed.name === name)) return undefined;
    if (name === 'search_tools') return await search(offer, args);
    return await callThrough(caller, name === 'call_write_tool', args, call);
  } catch (error) {
    if (error instanceof Fault) return toolError(error.message);
    throw error;
  }
}

const indexes = new WeakMap<Offer, Promise<ToolIndex<ServedTool>>>();

function indexOf(offer: Offer): Promise<ToolIndex<ServedTool>> {
  return cached(indexes, offer, () => ToolIndex.of(offer.tools));
}

async function search(offer: Offer, given: JsonObject): Promise<ToolResult> {
  const args = new OwnArguments(given, ['query', 'limit']);
  const query = args.text('query', 'Say in a few words what you want to do, such as "list open orders".');
  const limit = Math.min(args.count('limit', 1) ?? FOUND.usual, FOUND.most);
  const tools = (await indexOf(offer)).search(query, limit).map((served) => {
    const { request, risk, summary, description } = served.tool;
    // What a person wrote says more than the document's summary.
    const about = plainText((served.authored?.description ? description : summary).slice(0, 500));
    const { method, path } = request;
    return { name: served.name, method, path, summary: labelled(served, firstSentence(about, 200)), risk };
  });
  const rest =
    tools.length > 0 ? {} : { note: `Nothing matches. Try other words for the ${apisOf(offer.tools, 2000)}.` };
  return deliver({ data: { tools }, rest });
}

async function describe(caller: Caller, given: JsonObject): Promise<ToolResult> {
  const served = await named(caller.offer, new OwnArguments(given, ['name']).text('name', NAME_ADVICE));
  return describeFully(served, caller.offer, deliveryFor(caller, served));
}

async function callThrough(caller: Caller, mayWrite: boolean, given: JsonObject, call: Call): Promise<ToolResult> {
  const args = new OwnArguments(given, ['name', 'arguments', 'select']);
  const [name, inner, selection] = [args.text('name', NAME_ADVICE), args.object('arguments'), args.selection()];
  if (name === caller.offer.names().query) {
    return queryResult(caller, { ...inner, ...(selection && { select: selection.text }) });
  }
  if (!caller.offer.find(name)) call.onRefused?.(name);
  const served = await named(caller.offer, name);
  if (served.tool.risk !== 'reads' && !mayWrite) {
    call.onRefused?.(name);
    throw new Fault(`Nothing was sent: the risk of ${name} is "${served.tool.risk}". Call it with call_write_tool.`);
  }
  return callTool(caller, served, inner, call, selection);
}

function queryResult(caller: Caller, given: JsonObject): ToolResult {
  const args = new OwnArguments(given, ['id', 'select', 'offset']);
  const id = args.text('id', 'A shortened result has it.');
  const [selection, offset] = [args.selection(), args.count('offset', 0)];
  const kept = keptResult(caller.keeper, id);
  // An answer goes when the grant of its tool does.
  const served = kept && caller.offer.find(kept.tool);
  if (!served) {
    throw new Fault(
      `The result "${clip(id, 100)}" has expired, or never was: results are kept for up to ${LIMITS.keptMinutes} ` +
        'minutes. If it came from a read, call that tool again. Do not repeat a write: read the state instead.',
    );
  }
  return deliver({ data: kept.data }, { ...deliveryFor(caller, served), keep: () => id, selection, offset });
}

async function named(offer: Offer, name: string): Promise<ServedTool> {
  const served = offer.find(name);
  if (served) return served;
  const nearest = (await indexOf(offer)).nearest(name, 5).map((near) => near.name);
  throw new Fault(
    `There is no tool "${clip(name, 100)}".` +
      (nearest.length > 0 ? ` The nearest are: ${nearest.join(', ')}.` : '') +
      (offer.mode() === 'search' ? ' search_tools finds tools by what they do.' : ''),
  );
}
