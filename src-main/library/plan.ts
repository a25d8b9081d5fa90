import { isDeepStrictEqual } from 'node:util';
import { cached, groupBy } from '../base/collections.ts';
import { own } from '../base/json.ts';
import type { ApiDocument, Operation } from '../openapi/document.ts';
import type { Risk, Tool } from '../tools/model.ts';
import { marked } from '../tools/names.ts';
import { reaching, referencesOf, schemasOf } from '../tools/schema/references.ts';
import type { Definitions } from '../tools/schema/schema.ts';
import type { Connection } from '../upstream/connection.ts';
import type { StoredTool } from './groups.ts';
import { isLive } from './model.ts';
import { whyUnrunnable } from './publish.ts';

export type Action = 'create' | 'update' | 'unchanged' | 'blocked' | 'removed' | 'skipped';

export interface PlanRow {
  action: Action;
  tool: string;
  method: string;
  path: string;
  risk: Risk;
  note: string;
}

/** A row, with the tool that it would store, under the name that the library knows it by. */
export interface Step {
  row: PlanRow;
  draft?: Tool;
}

export interface Proposal {
  document: ApiDocument;
  selected: Operation[];
  version: string;
  connection: Connection;
}

const routeOf = ({ method, path }: { method: string; path: string }): string => `${method} ${path}`;

/** What importing would do to a group that holds `stored`. */
export function planSteps({ document, selected, version, connection }: Proposal, stored: StoredTool[]): Step[] {
  const versions = groupBy(stored, ({ record }) => record.name);
  const known = recognise(document.operations, stored);
  const differs = comparer(document.definitions);

  const steps = selected.map((operation): Step => {
    const { method, path, risk } = operation;
    const taken = versions.has(operation.name);
    const name = known.get(operation) ?? (taken ? marked(operation.name, routeOf(operation)) : operation.name);
    const row = (action: Action, note = ''): PlanRow => ({ action, tool: name, method, path, risk, note });
    if (!operation.tool) return { row: row('skipped', operation.diagnostics[0]?.message) };

    const draft = { ...operation.tool, name };
    const obstacle = whyUnrunnable(draft, connection);
    const earlier = versions.get(name);
    if (!earlier) return { row: row('create', obstacle), draft };
    const same = earlier.find(({ record }) => record.version === version);
    if (!same) {
      const replacesDraft = earlier.some(({ record }) => record.state === 'draft');
      return { row: row(replacesDraft ? 'update' : 'create', obstacle ?? `version ${version}`), draft };
    }
    if (!differs(draft, same)) return { row: row('unchanged', obstacle) };
    if (same.record.state === 'draft') return { row: row('update', obstacle), draft };
    const note = `differs from version ${version}, which is ${same.record.state}; import it with a new --version`;
    return { row: row('blocked', note) };
  });

  const stillThere = new Set(known.values());
  for (const [name, all] of versions) {
    const { tool } = all.find(({ record }) => isLive(record)) ?? all.at(-1)!;
    if (stillThere.has(name)) continue;
    const { method, path } = tool.request;
    const note = 'no longer in the document; it stays in the library';
    steps.push({ row: { action: 'removed', tool: name, method, path, risk: tool.risk, note } });
  }
  return steps;
}

/** The stored name of each operation that the group already has: by id and route, else by id, else by route. */
function recognise(operations: Operation[], stored: StoredTool[]): Map<Operation, string> {
  type Identity = { operationId?: string; method: string; path: string };
  const keys: ((identity: Identity) => string | undefined)[] = [
    (identity) => `${routeOf(identity)} ${identity.operationId}`,
    ({ operationId }) => operationId,
    routeOf,
  ];
  const known = new Map<Operation, string>();
  const claimed = new Set<string>();
  for (const keyOf of keys) {
    const candidates = groupBy(stored, ({ tool }) => keyOf({ operationId: tool.operationId, ...tool.request }));
    candidates.delete(undefined);
    for (const operation of operations) {
      if (known.has(operation)) continue;
      const name = candidates.get(keyOf(operation))?.find(({ tool }) => !claimed.has(tool.name))?.tool.name;
      if (name === undefined) continue;
      known.set(operation, name);
      claimed.add(name);
    }
  }
  return known;
}

/** Tells whether a tool differs from a stored one, in itself or in any definition that it leads to. */
function comparer(definitions: Definitions): (tool: Tool, stored: StoredTool) => boolean {
  const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value ?? null)) as T;
  const affected = new Map<Definitions, Map<string, unknown>>();
  return (tool, stored) => {
    if (!isDeepStrictEqual(asStored(tool), asStored(stored.tool))) return true;
    const changed = cached(affected, stored.definitions, () => {
      const names = Object.keys(stored.definitions).filter(
        (name) => !isDeepStrictEqual(asStored(own(definitions, name)), asStored(own(stored.definitions, name))),
      );
      return reaching(names, stored.definitions);
    });
    return [...referencesOf(schemasOf(tool.request))].some((name) => changed.has(name));
  };
}
