import type { Command } from 'commander';
import { toolsIn } from '../../library/choose.ts';
import { allGroups } from '../../library/names.ts';
import { Library } from '../../library/store.ts';
import { completionsOf, type Kind } from '../completion.ts';
import { print } from '../output.ts';

/** Ends with 1 where it has nothing to offer, so that a shell can offer files. */
export function complete(program: Command, words: string[]): void {
  const found = completionsOf(program, words, namesOf);
  if (found.length > 0) print(found.join('\n'));
  else process.exitCode = 1;
}

function namesOf(kind: Kind): string[] {
  return new Library().read((snapshot) => {
    const { root } = snapshot;
    if (kind !== 'tool') return (kind === 'agent' ? root.agents : allGroups(root)).map(({ name }) => name);
    return root.groups.flatMap((group) => toolsIn(snapshot, group).map(({ name }) => `${group.name}/${name}`));
  });
}
