import type { JsonObject } from '../base/json.ts';
import type { Delivery } from '../tools/result/deliver.ts';
import { toolError, type ToolResult } from '../tools/result/result.ts';
import type { Selection } from '../tools/result/select.ts';
import { execute } from '../upstream/execute.ts';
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
  signal?: AbortSignal,
  selection?: Selection,
): Promise<ToolResult> {
  if (served.needsApproval) {
    const why = served.tool.risk === 'deletes' ? 'deletes' : 'does not say what it does';
    return toolError(
      `Nothing was sent: ${served.name} ${why}, so a person must approve each call, and there is no way to ask one. ` +
        'Tell the person, who can make the call with "toolrack call".',
    );
  }
  const usage = (): string => usageOf(served, caller.offer);
  return execute(served, args, signal, { ...deliveryFor(caller, served), selection, usage });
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
