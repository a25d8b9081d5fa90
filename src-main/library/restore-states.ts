import { moveTools, type Move } from './lifecycle.ts';
import { isLive } from './model.ts';
import type { Library } from './store.ts';

/** Takes back deprecating and retiring: each version returns to the state that its first move started from. */
export async function restoreStates(library: Library, moves: Omit<Move, 'to'>[]): Promise<void> {
  await library.change((change) => {
    for (const { group, name, version, from } of moves.toReversed()) {
      if (!isLive({ state: from })) continue;
      const choice = { group, names: [name], version };
      moveTools(change, 'publish', choice);
      if (from === 'deprecated') moveTools(change, 'deprecate', choice);
    }
  });
}
