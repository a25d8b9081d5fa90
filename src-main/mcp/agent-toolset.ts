import { toolsFor, type GrantedTool } from '../library/access.ts';
import { recordsOf } from '../library/groups.ts';
import { isLive, type Agent, type Root } from '../library/model.ts';
import type { Library, Snapshot } from '../library/store.ts';
import type { Outputs } from '../tools/model.ts';
import { outputOf } from '../upstream/bound-tool.ts';
import type { ServedTool } from './listing.ts';
import { toolsetOf, type Toolset } from './toolset.ts';

/** Gives an agent's tools as they are at that moment: the library is looked at for every request. */
export function agentToolset(library: Library, find: (root: Root) => Agent | undefined): () => Toolset {
  let last: { root: Root; stamp: string; toolset: Toolset } | undefined;
  const keeper = Symbol('kept results');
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
      const toolset =
        last?.stamp === stamp
          ? last.toolset
          : toolsetOf(agent ? servedTo(agent, snapshot, library) : [], agent?.mode, keeper);
      last = { root, stamp, toolset };
      return toolset;
    });
}

export function servedTo(agent: Agent, snapshot: Snapshot, library: Library): ServedTool[] {
  return toolsFor(snapshot, agent).map((granted) => ({
    ...granted,
    api: granted.group.name,
    apiTitle: granted.group.title,
    answer: () => library.read((now) => answerOf(granted, now)),
  }));
}

function answerOf({ group: { name }, tool }: GrantedTool, snapshot: Snapshot): ServedTool['output'] {
  const group = snapshot.root.groups.find((candidate) => candidate.name === name);
  const record = group && recordsOf(snapshot, group).find((stored) => stored.name === tool.name && isLive(stored));
  return record && outputOf(tool, snapshot.get<Outputs>(record.outputs));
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
