import type { Row } from '../app/api.ts';
import type { Risk } from '../tools/risk.ts';

export const GROUPINGS = ['By resource', 'By tag'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** A resource or a tag, and how many tools of each risk act on it. */
export interface Area extends Record<Risk, number> {
  name: string;
}

/** The last part of the path that names things: `comments` in `/issues/{id}/comments/{id}/pin`. */
function resourceOf(path: string): string {
  const parts = path.split('/');
  const isWord = (part: string): boolean => /^[\w.-]+$/.test(part) && !/^(api|v\d.*)$/.test(part);
  const namesThings = (part: string, at: number): boolean =>
    isWord(part) && (parts[at + 1]?.startsWith('{') || /^[\w-]+s$/.test(part));
  return parts.findLast(namesThings) ?? parts.find(isWord) ?? (path || 'other');
}

export function areasOf(row: Row, grouping: Grouping): string[] {
  if (grouping === 'By resource') return [resourceOf(row.path)];
  return row.tags?.length ? row.tags : ['no tag'];
}

/** Those where most could be destroyed come first. */
export function countAreas(rows: Row[], grouping: Grouping): Area[] {
  const areas = new Map<string, Area>();
  for (const row of rows) {
    for (const name of areasOf(row, grouping)) {
      if (!areas.has(name)) areas.set(name, { name, reads: 0, changes: 0, deletes: 0, undeclared: 0 });
      areas.get(name)![row.risk]++;
    }
  }
  return [...areas.values()].sort(
    (a, b) => b.deletes - a.deletes || b.undeclared - a.undeclared || b.changes - a.changes || b.reads - a.reads,
  );
}
