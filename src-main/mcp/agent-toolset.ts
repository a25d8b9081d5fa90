import { toolsFor } from '../library/access.ts';
import type { Agent, Root } from '../library/model.ts';
import type { Library } from '../library/store.ts';
import { toolsetOf, type Toolset } from './toolset.ts';

/** Gives an agent's tools as they are at that moment: the library is looked at for every request. */
export function agentToolset(library: Library, find: (root: Root) => Agent | undefined): () => Toolset {
  let last: { root: Root; stamp: string; toolset: Toolset } | undefined;
  return () =>
    library.read((snapshot) => {
      const { root } = snapshot;
      if (last?.root === root) return last.toolset;
      const agent = find(root);
      // A change elsewhere in the library leaves this agent's tools, and all that is compiled for them, as they are.
      const stamp = JSON.stringify([
        agent,
        root.groups.filter(({ name }) => agent?.grants.some(({ group }) => group === name)),
      ]);
      const toolset = last?.stamp === stamp ? last.toolset : toolsetOf(agent ? toolsFor(snapshot, agent) : []);
      last = { root, stamp, toolset };
      return toolset;
    });
}

/** Gives a function that tells whether the toolset is another than when it was last asked. */
export function changeDetector(current: () => Toolset): () => boolean {
  const attempt = (): Toolset | undefined => {
    try {
      return current();
    } catch {
      // A library that cannot be read is reported to each request, which is where somebody is listening.
      return undefined;
    }
  };
  let seen = attempt();
  return () => seen !== (seen = attempt());
}
