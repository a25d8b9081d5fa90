import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { lazy } from '../base/collections.ts';
import { LIMITS } from '../base/limits.ts';

interface Kept {
  keeper: symbol;
  /** The tool that gave it. */
  tool: string;
  /** As bytes, so that its size is known and it stays off the heap. */
  json: Buffer;
}

/** One for the process, so that many agents together are bounded too. It is never written to a file. */
const store = lazy(
  () =>
    new LRUCache<string, Kept>({
      maxSize: LIMITS.keptBytes,
      sizeCalculation: ({ json }) => json.length,
      ttl: LIMITS.keptMinutes * 60_000,
      ttlAutopurge: true,
    }),
);

/** Gives the id of what is now kept, or nothing where it is too large. A keeper's least used results make room. */
export function keepResult(keeper: symbol, tool: string, text: string): string | undefined {
  const json = Buffer.from(text);
  if (json.length > LIMITS.keptBytesForAgent) return undefined;
  let [count, bytes] = [1, json.length];
  for (const [id, kept] of [...store().entries()]) {
    if (kept.keeper !== keeper) continue;
    if (++count > LIMITS.keptForAgent || (bytes += kept.json.length) > LIMITS.keptBytesForAgent) store().delete(id);
  }
  const id = `r${randomBytes(6).toString('hex')}`;
  store().set(id, { keeper, tool, json });
  return id;
}

/** Another keeper's result looks the same as one that has expired. */
export function keptResult(keeper: symbol, id: string): { tool: string; data: unknown } | undefined {
  if (store().peek(id)?.keeper !== keeper) return undefined;
  const kept = store().get(id);
  return kept && { tool: kept.tool, data: JSON.parse(kept.json.toString()) };
}
