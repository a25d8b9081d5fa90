// Stored tools as the rows of a list.
import { randomUUID } from 'node:crypto';
import { cached } from '../../../base/collections.ts';
import { toolsFor, type GrantedTool } from '../../../library/access.ts';
import { findAgent } from '../../../library/agents.ts';
import { chooseTools, type Chosen } from '../../../library/choose.ts';
import type { Agent, ToolRecord } from '../../../library/model.ts';
import { currentAmong, draftAmong, storedTool, versionsByName } from '../../../library/records.ts';
import type { Library, Snapshot } from '../../../library/store.ts';
import { rowOf } from '../../../library/tools.ts';
import { vaguenessOf } from '../../../tools/vague.ts';
import type { GroupToolRow } from '../../contract/curating.ts';
import type { Some } from './handlers.ts';

const MOST_FOUND = 6;

/** A record is replaced when any version of its tool changes, so most rows outlast an edit. */
const made = new WeakMap<ToolRecord, GroupToolRow>();

/** An agent's page asks for its rows and then for its cost. */
const reached = new WeakMap<Agent, { granted: GrantedTool; chosen: Chosen }[]>();

export function grantedTools(snapshot: Snapshot, name: string): { granted: GrantedTool; chosen: Chosen }[] {
  const agent = findAgent(snapshot.root, name);
  const homes = new Map<string, Map<string, ToolRecord[]>>();
  return cached(reached, agent, () =>
    toolsFor(snapshot, agent).map((granted) => {
      const { group, tool } = granted;
      const versions = cached(homes, group.name, () => versionsByName(snapshot, group)).get(tool.name)!;
      return { granted, chosen: { group, name: tool.name, versions } };
    }),
  );
}

export function rowHandlers(library: Library): Some<'tools' | 'agentTools' | 'findTools'> {
  let last = { id: '', rows: [] as GroupToolRow[] };

  return {
    'library.tools': ({ group, held }) => {
      const before = held === last.id ? last.rows : [];
      const rows = library.read((snapshot) =>
        chooseTools(snapshot, { names: 'all', group }).map((tool) => listRow(snapshot, tool)),
      );
      last = { id: randomUUID(), rows };
      return { id: last.id, rows: rows.map((row, index) => (row === before[index] ? null : row)) };
    },
    'library.agentTools': ({ name }) =>
      library.read((snapshot) =>
        grantedTools(snapshot, name).map(({ granted: { name: seenAs, needsApproval }, chosen }) => ({
          ...listRow(snapshot, chosen),
          seenAs,
          needsApproval,
        })),
      ),
    'library.findTools': (search) =>
      library.read((snapshot) => {
        const words = search.toLowerCase().match(/\S+/g) ?? [];
        const found = chooseTools(snapshot, { names: 'all' }).filter(({ group, name }) => {
          const address = `${group.name}/${name}`.toLowerCase();
          return words.every((word) => address.includes(word));
        });
        // The shortest names are the nearest to what was typed.
        const nearest = found.toSorted((a, b) => a.name.length - b.name.length).slice(0, MOST_FOUND);
        return { tools: nearest.map((tool) => listRow(snapshot, tool)), more: found.length - nearest.length };
      }),
  };
}

function listRow(snapshot: Snapshot, { group, versions }: Chosen): GroupToolRow {
  const record = currentAmong(versions);
  const known = made.get(record);
  if (known?.group === group.name) return known;
  const whole = rowOf(snapshot, group, record);
  const { tags, safeToRepeat, reachesOutside } = storedTool(snapshot, record).tool;
  // A list has no room for descriptions, and they are most of a row's bytes.
  const { description, ...rest } = whole;
  const draft = draftAmong(versions)?.version;
  const row = { ...rest, tags, safeToRepeat, reachesOutside, draft, vague: vaguenessOf(whole) };
  made.set(record, row);
  return row;
}
