// What stored tools cost an agent, in tokens. The worker must stay free for other requests while it counts.
import { setImmediate as pause } from 'node:timers/promises';
import { groupBy } from '../../../base/collections.ts';
import { findAgent } from '../../../library/agents.ts';
import { bindStored } from '../../../library/bind.ts';
import { chooseTools, type Chosen } from '../../../library/choose.ts';
import type { ToolRecord } from '../../../library/model.ts';
import { currentAmong, storedTool } from '../../../library/records.ts';
import type { Library, Snapshot } from '../../../library/store.ts';
import { estimateDocument, type DocumentCost } from '../../../mcp/estimate.ts';
import type { ServedTool } from '../../../mcp/listing.ts';
import { SEARCH_LIST } from '../../../mcp/tokens.ts';
import type { Some } from './handlers.ts';
import { grantedTools } from './tool-rows.ts';

/** Counting more tools than this exactly takes many seconds, so their cost is estimated. */
const MOST_COUNTED = 2000;
const BATCH = 50;

const loadCounter = (): Promise<typeof import('../../../mcp/cost.ts')> => import('../../../mcp/cost.ts');
const addressOf = ({ group, name }: Chosen): string => `${group.name}/${name}`;

export function costHandlers(library: Library): Some<'costs' | 'agentCost'> {
  /** A record is replaced when its tool is edited, so one edit does not count a whole group again. */
  let known = new WeakMap<ToolRecord, number>();
  /** All else that a cost depends on. */
  let knownUnder: string | undefined;

  /** Gives every tool with its record, and what must still be counted of them. */
  function survey(snapshot: Snapshot, name: string): { tools: Chosen[]; uncounted: [ToolRecord, ServedTool][] } {
    const { groups, variables } = snapshot.root;
    const setting = JSON.stringify([groups.map(({ pages, objects, ...rest }) => rest), variables]);
    if (setting !== knownUnder) [known, knownUnder] = [new WeakMap(), setting];
    const tools = chooseTools(snapshot, { names: 'all', group: name });
    const unknown = tools.filter(({ versions }) => !known.has(currentAmong(versions)));
    if (tools.length > MOST_COUNTED) {
      for (const [part, { each }] of estimates(snapshot, unknown)) {
        for (const { name, versions } of part) known.set(currentAmong(versions), each.get(name)!);
      }
      return { tools, uncounted: [] };
    }
    const uncounted = unknown.map(({ group, name, versions }): [ToolRecord, ServedTool] => {
      const record = currentAmong(versions);
      return [record, { ...bindStored(snapshot, group, record, group.connections[0]!), name: `${group.name}_${name}` }];
    });
    return { tools, uncounted };
  }

  return {
    'library.costs': async ({ group }) => {
      const { tools, uncounted } = library.read((snapshot) => survey(snapshot, group));
      const costs = known;
      for (let start = 0; start < uncounted.length; start += BATCH) {
        const batch = uncounted.slice(start, start + BATCH).filter(([record]) => !costs.has(record));
        const counts = await (await loadCounter()).costOfEach(batch.map(([, served]) => served));
        for (const [index, [record]] of batch.entries()) costs.set(record, counts[index]!);
        await pause();
      }
      const each = tools.map((tool) => [addressOf(tool), costs.get(currentAmong(tool.versions))!]);
      return { isExact: tools.length <= MOST_COUNTED, each: Object.fromEntries(each) };
    },
    'library.agentCost': async ({ name }) => {
      const estimate = library.read((snapshot) => {
        const tools = grantedTools(snapshot, name).map(({ chosen }) => chosen);
        if (tools.length <= MOST_COUNTED) return undefined;
        if (findAgent(snapshot.root, name).mode !== 'direct') return { mode: 'search', tokens: SEARCH_LIST } as const;
        const tokens = estimates(snapshot, tools).reduce((sum, [, { direct }]) => sum + direct, 0);
        return { mode: 'direct', tokens } as const;
      });
      if (estimate) return { isExact: false, ...estimate };
      return { isExact: true, ...(await (await loadCounter()).agentCost(library, name)) };
    },
  };
}

/** One for each set of tools that share a home and their definitions. */
function estimates(snapshot: Snapshot, tools: Chosen[]): [Chosen[], DocumentCost][] {
  const parts = groupBy(tools, ({ group, versions }) => `${group.name} ${currentAmong(versions).definitions}`);
  return [...parts.values()].map((part) => {
    const stored = part.map(({ versions }) => storedTool(snapshot, currentAmong(versions)));
    const { definitions } = stored[0]!;
    const source = { title: '', definitions, outputsOf: () => ({ schemas: {}, definitions }) };
    return [
      part,
      estimateDocument(
        source,
        stored.map(({ tool }) => tool),
      ),
    ];
  });
}
