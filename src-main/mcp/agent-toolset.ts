import { basename } from 'node:path';
import { cached } from '../base/collections.ts';
import { accessStamp, toolsFor, type GrantedTool } from '../library/access.ts';
import { storedOutput } from '../library/bind.ts';
import { isLive, type Agent, type Root } from '../library/model.ts';
import { named } from '../library/names.ts';
import { versionsOf } from '../library/records.ts';
import type { Library, LibraryView, Snapshot } from '../library/store.ts';
import { ListCache } from './list-cache.ts';
import type { ServedTool } from './listing.ts';
import type { ReadyList } from './ready-list.ts';
import { toolsetOf, type Toolset } from './toolset.ts';

/** The name of a file of the bundle has a hash of all the code that it imports, so another build has other lists. */
const BUILD = basename(import.meta.filename);

/** An agent's tools as they are at that moment: the library is looked at for every request. */
export interface AgentTools {
  list(): ReadyList;
  toolset(): Toolset;
}

/** What an agent has for as long as its stamp stays the same. */
interface Access {
  root: Root;
  agent?: Agent;
  stamp: string;
  toolset?: Toolset;
}

export function agentTools(
  library: LibraryView,
  find: (root: Root) => Agent | undefined,
  lists: ListCache,
): AgentTools {
  let last: Access | undefined;
  const keeper = Symbol('kept results');
  const accessAt = (root: Root): Access => {
    if (last?.root === root) return last;
    const agent = find(root);
    const stamp = BUILD + accessStamp(root, agent);
    // A change elsewhere in the library leaves this agent's tools, and all that is compiled for them, as they are.
    return (last = { root, agent, stamp, toolset: last?.stamp === stamp ? last.toolset : undefined });
  };
  const toolsetAt = (snapshot: Snapshot): Toolset => {
    const access = accessAt(snapshot.root);
    const { root, agent } = access;
    access.toolset ??= toolsetOf(agent ? shared(root, servedTo(agent, snapshot, library)) : [], agent?.mode, keeper);
    return access.toolset;
  };
  return {
    list: () => library.read((snapshot) => lists.get(accessAt(snapshot.root).stamp, () => toolsetAt(snapshot).list())),
    toolset: () => library.read(toolsetAt),
  };
}

export function prepareList(library: Library, name: string): void {
  agentTools(library, ({ agents }) => named(agents, name), new ListCache(library.home)).list();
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
