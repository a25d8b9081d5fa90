import { setTimeout as sleep } from 'node:timers/promises';
import { UsageFault } from '../../base/fault.ts';
import { libraryHome } from '../../base/home.ts';
import { activityReader } from '../../mcp/activity/read.ts';
import type { ActivityEntry } from '../../mcp/activity/trace.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, table } from '../output.ts';

interface Flags extends JsonFlag {
  follow?: boolean;
  agent?: string;
  limit?: string;
}

const HEADING = ['TIME', 'AGENT', 'TOOL', 'DECISION', 'OUTCOME', 'STATUS', 'MS', 'BYTES'];
/** For rows that are printed before the next is known. */
const WIDTHS = [24, 12, 32, 10, 9, 6, 5];

function cellsOf({ time, agent, tool, decision, outcome, status, durationMs, bytes }: ActivityEntry): string[] {
  return [time, agent, tool, decision, outcome, status ?? '-', durationMs, bytes].map(String);
}

export async function activity({ follow, agent, limit, json }: Flags): Promise<void> {
  if (limit !== undefined && !/^\d+$/.test(limit)) throw new UsageFault('--limit must be a whole number.');
  const read = activityReader(libraryHome());
  const next = (): ActivityEntry[] => read().filter((entry) => agent === undefined || entry.agent === agent);
  const all = next();
  const last = all.slice(Math.max(0, all.length - Number(limit ?? (json ? Infinity : 100))));
  if (!follow) {
    if (json) return printJson({ activity: last });
    return print(all.length > 0 ? table(HEADING, last.map(cellsOf)) : 'No calls have been logged.');
  }

  const printRow = (cells: string[]): void => print(cells.map((cell, at) => cell.padEnd(WIDTHS[at] ?? 0)).join('  '));
  if (!json) printRow(HEADING);
  for (let entries = last; ; entries = next()) {
    for (const entry of entries) {
      if (json) print(JSON.stringify(entry));
      else printRow(cellsOf(entry));
    }
    await sleep(200);
  }
}
