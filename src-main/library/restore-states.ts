import { groupBy } from '../base/collections.ts';
import { moveTools, type Move } from './lifecycle.ts';
import { addressOf } from './names.ts';
import type { Library } from './store.ts';

/** Takes back deprecating and retiring: each version returns to the state that its first move started from. */
export async function restoreStates(library: Library, moves: Omit<Move, 'to'>[]): Promise<void> {
  await library.change((change) => {
    for (const [version, own] of groupBy(moves, (move) => move.version)) {
      const firstStates = new Map(
        own.toReversed().map(({ group, name, from }) => [addressOf({ group, tool: name }), from]),
      );
      const names = [...firstStates.keys()];
      moveTools(change, 'publish', { names, version });
      moveTools(change, 'deprecate', {
        names: names.filter((name) => firstStates.get(name) === 'deprecated'),
        version,
      });
    }
  });
}
