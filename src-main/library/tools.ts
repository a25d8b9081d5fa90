// What a person sees of stored tools.
import { Fault } from '../base/fault.ts';
import { own } from '../base/json.ts';
import { needsApproval, type ArgumentEdit, type Edits } from '../tools/edits.ts';
import type { Risk, RiskAnswers } from '../tools/model.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';
import { argumentsOf } from './argument-edits.ts';
import { bindStored, versionOf } from './bind.ts';
import { chooseTools, chooseVersion, type Chosen, type ToolChoice } from './choose.ts';
import { diffVersions, type Difference } from './diff/diff.ts';
import { isLive, type Group, type State, type ToolRecord, type Written } from './model.ts';
import { whyUnrunnable } from './obstacle.ts';
import { currentAmong, draftAmong, entryOf, storedTool } from './records.ts';
import type { Library, Snapshot } from './store.ts';

export interface ToolRow {
  name: string;
  group: string;
  state: State;
  risk: Risk;
  description: string;
  version: string;
  summary: string;
  method: string;
  path: string;
  edited: boolean;
}

export interface ToolDetail extends ToolRow, RiskAnswers {
  versions: { version: string; state: State }[];
  needsApproval: boolean;
  edits: Edits;
  /** What its source says, which a reset brings back. */
  original: { name: string; description: string } & RiskAnswers;
  arguments: ({ place: string; key?: string; required: boolean } & ArgumentEdit)[];
  written?: Written;
  /** Why it could not run. */
  obstacle?: string;
  /** As an agent would have it, on the default connection. */
  bound: BoundTool;
}

export function rowOf(snapshot: Snapshot, group: Group, record: ToolRecord): ToolRow {
  const { name, state, version } = record;
  const { risk, description, summary, request } = storedTool(snapshot, record).tool;
  // A hand-written tool's description is kept as an edit, but it replaces nothing.
  const { written } = entryOf(snapshot, record);
  const edited =
    name !== record.original || Object.keys(record.edits ?? {}).some((key) => !written || key !== 'description');
  const { method, path } = request;
  return { name, group: group.name, state, risk, description, version, summary, method, path, edited };
}

/** The version that stands for the tool comes first, then the others from the latest back. */
function inOrder({ versions }: Chosen): ToolRecord[] {
  const current = currentAmong(versions);
  return [current, ...versions.filter((record) => record !== current).reverse()];
}

/** Every version of the chosen tools, in every state. */
export function listTools(library: Library, group?: string, names: ToolChoice['names'] = 'all'): ToolRow[] {
  return library.read((snapshot) =>
    chooseTools(snapshot, { names, group }).flatMap((tool) =>
      inOrder(tool).map((record) => rowOf(snapshot, tool.group, record)),
    ),
  );
}

export function showTools(library: Library, choice: ToolChoice, version?: string): ToolDetail[] {
  return library.read((snapshot) =>
    chooseTools(snapshot, choice).map((tool): ToolDetail => {
      const { group } = tool;
      const record = chooseVersion(tool, version);
      const stored = versionOf(snapshot, record);
      const bound = bindStored(snapshot, group, record, group.connections[0]!);
      const { description, risk, safeToRepeat, reachesOutside } = stored.content.tool;
      return {
        ...rowOf(snapshot, group, record),
        safeToRepeat: bound.tool.safeToRepeat,
        reachesOutside: bound.tool.reachesOutside,
        needsApproval: needsApproval(bound.tool, record.edits),
        versions: inOrder(tool).map((each) => ({ version: each.version, state: each.state })),
        edits: record.edits ?? {},
        original: { name: record.original, description, risk, safeToRepeat, reachesOutside },
        arguments: argumentsOf(stored.content).map(({ place, key, required }) => {
          return { place, key, required, ...own(record.edits?.arguments, place) };
        }),
        written: stored.content.written,
        obstacle: whyUnrunnable(stored, group, snapshot.root.variables),
        bound,
      };
    }),
  );
}

export interface ToolDiff {
  group: string;
  name: string;
  from: string;
  to: string;
  differences: Difference[];
}

/** By default, from the version that agents see to the draft; with no draft, from the one before to that version. */
export function diffTools(library: Library, choice: ToolChoice, asked: { from?: string; to?: string }): ToolDiff[] {
  return library.read((snapshot) =>
    chooseTools(snapshot, choice).flatMap((tool): ToolDiff[] => {
      const { group, name, versions } = tool;
      const to =
        asked.to === undefined ? (draftAmong(versions) ?? currentAmong(versions)) : chooseVersion(tool, asked.to);
      const others = versions.filter((record) => record !== to);
      const from = asked.from === undefined ? (others.find(isLive) ?? others.at(-1)) : chooseVersion(tool, asked.from);
      if (!from && choice.names === 'all') return [];
      if (!from)
        throw new Fault(`${group.name}/${name} has only version ${to.version}, so there is nothing to compare.`);
      const differences = diffVersions(versionOf(snapshot, from), versionOf(snapshot, to));
      return [{ group: group.name, name, from: from.version, to: to.version, differences }];
    }),
  );
}
