import { CircleQuestionMark, Eye, Pencil, Trash, type LucideIcon } from '@lucide/svelte';
import type { Row } from '../app/api.ts';
import type { Tone } from '../ui/tone.ts';

export type Risk = Row['risk'];

export const RISK_LOOKS: Record<Risk, { Icon: LucideIcon; tone: Tone }> = {
  reads: { Icon: Eye, tone: 'green' },
  changes: { Icon: Pencil, tone: 'amber' },
  deletes: { Icon: Trash, tone: 'red' },
  undeclared: { Icon: CircleQuestionMark, tone: 'violet' },
};

/** How many rows have each risk that occurs, mildest first. */
export function countRisks(rows: Row[]): [Risk, number][] {
  const counts: Record<Risk, number> = { reads: 0, changes: 0, deletes: 0, undeclared: 0 };
  for (const { risk } of rows) counts[risk]++;
  return (Object.entries(counts) as [Risk, number][]).filter(([, count]) => count > 0);
}
