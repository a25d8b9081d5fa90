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

/** What a person can say of a tool beside its risk: the key, its label and its hint. */
export const SWITCHES = [
  ['needsApproval', 'Ask me at each call', 'The agent waits until you have seen the request.'],
  ['safeToRepeat', 'Safe to repeat', 'A second call changes nothing more.'],
  ['reachesOutside', 'Reaches outside', 'It deals with people or systems beyond your own.'],
] as const;

export const RISK_OPTIONS = (Object.keys(RISK_LOOKS) as Risk[]).map((risk): [Risk, string] => [risk, risk]);
