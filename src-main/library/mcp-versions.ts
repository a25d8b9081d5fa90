import { groupBy } from '../base/collections.ts';
import type { Group } from './model.ts';
import type { Candidate } from './plan/proposal.ts';
import { entryOf, recordsOf } from './records.ts';
import type { Snapshot } from './store.ts';

/**
 * An MCP server's version says little: it changes while a tool does not, and the other way round. So a definition that
 * is stored keeps its version, and a new one is a new draft, beside the version that a person has reviewed.
 */
export function settleMcpVersions(snapshot: Snapshot, group: Group, candidates: Candidate[]): void {
  const records = recordsOf(snapshot, group).map((record) => ({
    ...record,
    ...entryOf(snapshot, record).tool.request,
  }));
  const byName = groupBy(records, ({ path }) => path);
  for (const candidate of candidates) {
    const fingerprint = candidate.content?.tool.request.mcp;
    const stored = byName.get(candidate.path) ?? [];
    const same = stored.filter(({ mcp }) => mcp === fingerprint);
    const inUse = same.find(({ state }) => state !== 'retired');
    // A tool that a person has retired stays so, while a server that goes back to an older definition needs a draft.
    const known = inUse ?? (stored.every(({ state }) => state === 'retired') ? same[0] : undefined);
    if (known) candidate.version = known.version;
    const base = candidate.version;
    const isTaken = (): boolean =>
      stored.some(({ version, state }) => version === candidate.version && state !== 'draft');
    for (let count = 2; !known && isTaken(); count++) candidate.version = `${base}+${count}`;
  }
}
