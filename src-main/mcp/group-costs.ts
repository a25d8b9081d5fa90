import { setImmediate as pause } from 'node:timers/promises';
import { bindStored } from '../library/bind.ts';
import { chooseTools } from '../library/choose.ts';
import type { ToolRecord } from '../library/model.ts';
import { currentAmong } from '../library/records.ts';
import type { Library } from '../library/store.ts';
import { costOfEach } from './cost.ts';

const BATCH = 50;
/** A record is replaced when its tool is edited, so one edit does not count a whole group again. */
const known = new WeakMap<ToolRecord, number>();

/** The tokens of each tool of a group, in any state, by `GROUP/TOOL`. It lets other work in between batches. */
export async function costsInGroup(library: Library, name: string): Promise<Record<string, number>> {
  const tools = library.read((snapshot) =>
    chooseTools(snapshot, { names: 'all', group: name }).map(({ group, versions }) => {
      const record = currentAmong(versions);
      const served = known.has(record)
        ? undefined
        : { ...bindStored(snapshot, group, record, group.connections[0]!), name: `${group.name}_${record.name}` };
      return { address: `${group.name}/${record.name}`, record, served };
    }),
  );
  for (let start = 0; start < tools.length; start += BATCH) {
    const batch = tools.slice(start, start + BATCH).filter(({ record }) => !known.has(record));
    const costs = await costOfEach(batch.map(({ served }) => served!));
    for (const [index, { record }] of batch.entries()) known.set(record, costs[index]!);
    await pause();
  }
  return Object.fromEntries(tools.map(({ address, record }) => [address, known.get(record)!]));
}
