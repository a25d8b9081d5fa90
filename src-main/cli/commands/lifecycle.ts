import { unique } from '../../base/collections.ts';
import { plural } from '../../base/text.ts';
import { changeStates, planMoves, type Move, type Verb } from '../../library/lifecycle.ts';
import { Library } from '../../library/store.ts';
import { confirmOrFail } from '../ask.ts';
import type { PlanFlags } from '../flags.ts';
import { report, table, warn } from '../output.ts';
import { choiceFrom, type ChoiceFlags } from '../values.ts';

export async function move(
  verb: Verb,
  names: string[],
  flags: ChoiceFlags & PlanFlags & { version?: string },
): Promise<void> {
  const choice = { ...choiceFrom(names, flags), version: flags.version };
  const library = new Library();
  const asks = (verb === 'retire' || verb === 'delete') && !flags.yes && !flags.dryRun;
  const planned = asks || flags.dryRun ? planMoves(library, verb, choice) : undefined;
  if (asks && planned?.length) {
    warn(describe(planned));
    await confirmOrFail(
      verb === 'retire' ? 'Take these from agents?' : 'Delete these for good?',
      'Nothing was changed',
    );
  }
  const moves = flags.dryRun ? planned! : await changeStates(library, verb, choice, planned);
  report(flags, { moves }, moves.length > 0 ? describe(moves) : `There is nothing to ${verb}.`);
}

function describe(moves: Move[]): string {
  const rows = moves.map(({ group, name, version, from, to }) => [`${group}/${name}`, version, from, to]);
  return `${table(['TOOL', 'VERSION', 'FROM', 'TO'], rows)}\n\n${plural(unique(rows.map(([tool]) => tool)).length, 'tool')}`;
}
