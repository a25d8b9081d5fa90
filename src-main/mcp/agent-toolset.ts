import { cached } from '../base/collections.ts';
import { accessStamp, toolsFor, type GrantedTool } from '../library/access.ts';
import { storedOutput } from '../library/bind.ts';
import { isLive, type Agent, type Root } from '../library/model.ts';
import { versionsOf } from '../library/records.ts';
import type { LibraryView, Snapshot } from '../library/store.ts';
import type { ServedTool } from './listing.ts';
import { toolsetOf, type Toolset } from './toolset.ts';

/** Gives an agent's tools as they are at that moment: the library is looked at for every request. */
export function agentToolset(library: LibraryView, find: (root: Root) => Agent | undefined): () => Toolset {
  let last: { root: Root; stamp: string; toolset: Toolset } | undefined;
  const keeper = Symbol('kept results');
  return () =>
    library.read((snapshot) => {
      const { root } = snapshot;
      if (last?.root === root) return last.toolset;
      const agent = find(root);
      // A change elsewhere in the library leaves this agent's tools, and all that is compiled for them, as they are.
      const stamp = accessStamp(root, agent);
      const toolset =
        last?.stamp === stamp
          ? last.toolset
          : toolsetOf(agent ? shared(root, servedTo(agent, snapshot, library)) : [], agent?.mode, keeper);
      last = { root, stamp, toolset };
      return toolset;
    });
}

const servedAt = new WeakMap<Root, Map<string, ServedTool>>();

/** Agents that have a tool by one name and connection share it, or each would add all its tools to the heap. */
function shared(root: Root, tools: ServedTool[]): ServedTool[] {
  const known = cached(servedAt, root, () => new Map<string, ServedTool>());
  return tools.map((served) => {
    const key = JSON.stringify([served.name, served.api, served.tool.name, served.connection.name]);
    return cached(known, key, () => served);
  });
}

export function servedTo(agent: Pick<Agent, 'grants'>, snapshot: Snapshot, library: LibraryView): ServedTool[] {
  return toolsFor(snapshot, agent).map((granted) => ({
    ...granted,
    api: granted.group.name,
    apiTitle: granted.group.title,
    answer: () => library.read((now) => answerOf(granted, now)),
  }));
}

function answerOf({ group: { name }, tool }: GrantedTool, snapshot: Snapshot): ServedTool['output'] {
  const group = snapshot.root.groups.find((candidate) => candidate.name === name);
  const record = group && versionsOf(snapshot, group, tool.name).find(isLive);
  return record && storedOutput(snapshot, record);
}
