import { activityReader } from './read.ts';
import type { ActivityEntry } from './trace.ts';

export interface ActivityFilter {
  agent?: string;
  outcome?: ActivityEntry['outcome'];
  /** Words that the tool, the group, the decision or the status must hold. */
  search: string;
}

/** `id` counts the entries that this reader has seen. */
export type NumberedEntry = ActivityEntry & { id: number };

const MOST_KEPT = 10_000;

/** Gives a function that gives the latest calls, newest first. It reads only what was written since it last did. */
export function recentActivity(home: string): () => NumberedEntry[] {
  const read = activityReader(home);
  let kept: NumberedEntry[] = [];
  let count = 0;
  return () => {
    const fresh = read()
      .slice(-MOST_KEPT)
      .map((entry) => ({ ...entry, id: ++count }));
    if (fresh.length > 0) kept = [...fresh.reverse(), ...kept].slice(0, MOST_KEPT);
    return kept;
  };
}

export function filterActivity(entries: NumberedEntry[], { agent, outcome, search }: ActivityFilter): NumberedEntry[] {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const textOf = ({ tool, group, decision, status }: ActivityEntry): string =>
    [tool, group, decision, status].join(' ').toLowerCase();
  return entries.filter(
    (entry) =>
      (!agent || entry.agent === agent) &&
      (!outcome || entry.outcome === outcome) &&
      words.every((word) => textOf(entry).includes(word)),
  );
}
