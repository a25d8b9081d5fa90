import { unique } from '../../../base/collections.ts';
import type { Library } from '../../../library/store.ts';
import { filterActivity, recentActivity } from '../../../mcp/activity/recent.ts';
import type { Some } from './handlers.ts';

const MOST_ROWS = 200;

const textOf = (body: unknown): string | undefined => (typeof body === 'string' ? body : JSON.stringify(body, null, 2));

export function activityHandlers(library: Library): Some<'activity' | 'loggedBodies'> {
  const recent = recentActivity(library.home);
  return {
    'library.activity': (filter) => {
      const all = recent();
      const matching = filterActivity(all, filter);
      return {
        rows: matching.slice(0, MOST_ROWS).map(({ arguments: _, result, ...row }) => row),
        matching: matching.length,
        agents: unique(all.map(({ agent }) => agent)).sort(),
      };
    },
    'library.loggedBodies': (id) => {
      const entry = recent().find((each) => each.id === id);
      return { arguments: textOf(entry?.arguments), result: textOf(entry?.result) };
    },
  };
}
