import type { JsonObject } from '../base/json.ts';
import type { Delivery } from '../tools/result/deliver.ts';
import type { ToolResult } from '../tools/result/result.ts';
import type { Selection } from '../tools/result/select.ts';
import { execute } from '../upstream/execute.ts';
import type { Call } from './call.ts';
import { usageOf } from './describe.ts';
import { keepResult } from './kept-results.ts';
import type { ServedTool } from './listing.ts';
import type { Offer } from './offer.ts';

export interface Caller {
  offer: Offer;
  /** Owns the results that are kept for this caller. */
  keeper: symbol;
}

/** Every call of an API's tool comes through here, in either mode. */
export async function callTool(
  caller: Caller,
  served: ServedTool,
  args: JsonObject,
  call: Call,
  selection?: Selection,
): Promise<ToolResult> {
  const refusal = await call.admit(served, args);
  if (refusal) return refusal;
  const usage = (): string => usageOf(served, caller.offer);
  const { keep, reader, isUnchecked } = deliveryFor(caller, served);
  // Here and further along a call, fields are written out: to spread an object and add to it is many times slower.
  return execute(served, args, call.signal, { keep, reader, isUnchecked, selection, usage, onStatus: call.onStatus });
}

export function deliveryFor({ offer, keeper }: Caller, { name }: ServedTool): Delivery {
  const isSearch = offer.mode() === 'search';
  const { query } = offer.names();
  return {
    keep: (json) => keepResult(keeper, name, json),
    reader: isSearch ? `${query} (through call_read_tool)` : query,
    isUnchecked: isSearch,
  };
}
