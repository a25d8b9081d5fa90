import { isDeepStrictEqual } from 'node:util';
import { Fault } from '../base/fault.ts';
import { versionOf } from './bind.ts';
import { byHome, chooseTools, chooseVersion, type Chosen, type ToolChoice } from './choose.ts';
import { isLive, type State, type ToolRecord } from './model.ts';
import { whyUnrunnable } from './obstacle.ts';
import { currentAmong, draftAmong, recordsOf, setRecords, setVersions, versionsOf } from './records.ts';
import { followTools, type Renamed } from './references.ts';
import type { Change, Library } from './store.ts';

export type Verb = 'publish' | 'deprecate' | 'retire' | 'delete';

export interface LifecycleChoice extends ToolChoice {
  /** Only this version. Publishing a retired one brings it back. */
  version?: string;
}

/** One step of one version. */
export interface Move {
  group: string;
  name: string;
  version: string;
  from: State;
  to: State | 'deleted';
}

type Step = [record: ToolRecord, to: Move['to']];

/** `isNamed` is false under `--all`, which passes over what a verb does not fit. */
type Rule = (tool: Chosen, asked: ToolRecord | undefined, isNamed: boolean) => Step[] | string;

const RULES: Record<Verb, Rule> = {
  publish({ versions }, asked, isNamed) {
    // Only a name or a version brings back what a person has deprecated or retired.
    const record = asked ?? draftAmong(versions) ?? (isNamed ? currentAmong(versions) : undefined);
    if (!record || record.state === 'published') return [];
    const replaced = versions.filter((other) => other !== record && isLive(other));
    return [...replaced.map((other): Step => [other, 'retired']), [record, 'published']];
  },
  deprecate({ versions }, asked) {
    const record = asked ?? currentAmong(versions);
    if (!isLive(record)) return `it is ${record.state === 'draft' ? 'a draft' : 'retired'}, and not published`;
    return record.state === 'published' ? [[record, 'deprecated']] : [];
  },
  retire({ versions }, asked) {
    const record = asked ?? currentAmong(versions);
    if (record.state === 'draft') return 'it is a draft, which can be deleted instead';
    const steps: Step[] = [
      [record, 'deprecated'],
      [record, 'retired'],
    ];
    return record.state === 'retired' ? [] : steps.slice(record.state === 'published' ? 0 : 1);
  },
  delete({ versions }, asked, isNamed) {
    const live = versions.find(isLive);
    // A published tool keeps its history when it is named: only its draft is meant.
    const meant = asked ? [asked] : live && isNamed ? [draftAmong(versions) ?? live] : versions;
    const steps = meant.filter((record) => !isLive(record)).map((record): Step => [record, 'deleted']);
    return steps.length > 0
      ? steps
      : `it is ${live!.state}. Only drafts and retired tools can be deleted; retire it first`;
  },
};

const DONE = { publish: 'published', deprecate: 'deprecated', retire: 'retired', delete: 'deleted' } as const;

function refusal({ group, name }: Chosen, verb: Verb, reason: string): Fault {
  return new Fault(`Nothing was changed. ${group.name}/${name} cannot be ${DONE[verb]}: ${reason}`);
}

/** Moves the chosen tools on: all of them, or none. */
export function moveTools(change: Change, verb: Verb, choice: LifecycleChoice): Move[] {
  const { version } = choice;
  const isNamed = choice.names !== 'all';
  const fits = ({ versions }: Chosen): boolean =>
    version === undefined || versions.some((each) => each.version === version);
  const all = chooseTools(change, choice);
  const chosen = isNamed ? all : all.filter(fits);
  if (chosen.length === 0 && all.length > 0) throw new Fault(`No tool has a version ${version}.`);

  const steps = new Map<Chosen, Step[]>();
  let passedOver: Fault | undefined;
  for (const tool of chosen) {
    const outcome = RULES[verb](tool, version === undefined ? undefined : chooseVersion(tool, version), isNamed);
    if (typeof outcome !== 'string') steps.set(tool, outcome);
    else if (isNamed) throw refusal(tool, verb, outcome);
    else passedOver ??= refusal(tool, verb, outcome);
  }
  if (passedOver && steps.size === 0) throw passedOver;
  return take(change, steps);
}

/** Publishes one version of each tool, if it is a draft. Where `isDeprecated`, it goes on to that state. */
export function publishVersions(change: Change, asked: Map<Chosen, { version: string; isDeprecated: boolean }>): void {
  const steps = new Map<Chosen, Step[]>();
  for (const [tool, { version, isDeprecated }] of asked) {
    const record = chooseVersion(tool, version);
    const first = record.state === 'draft' ? (RULES.publish(tool, record, false) as Step[]) : [];
    const goesOn = isDeprecated && (record.state === 'draft' || record.state === 'published');
    steps.set(tool, goesOn ? [...first, [record, 'deprecated']] : first);
  }
  take(change, steps);
}

function take(change: Change, steps: Map<Chosen, Step[]>): Move[] {
  const moves: Move[] = [];
  const gone: Renamed = new Map();
  for (const [group, tools] of byHome([...steps.keys()])) {
    const next = new Map<string, ToolRecord[]>();
    for (const tool of tools) {
      const states = new Map<ToolRecord, Move['to']>();
      for (const [record, to] of steps.get(tool)!) {
        const reason = to === 'published' && whyUnrunnable(versionOf(change, record), group, change.root.variables);
        if (reason) throw refusal(tool, 'publish', reason);
        const from = (states.get(record) ?? record.state) as State;
        moves.push({ group: group.name, name: tool.name, version: record.version, from, to });
        states.set(record, to);
      }
      if (states.size === 0) continue;
      // What moved goes last, so the last retired version is the one that agents saw last.
      const moved = [...states].flatMap(([record, state]) => (state === 'deleted' ? [] : [{ ...record, state }]));
      next.set(tool.name, [...tool.versions.filter((record) => !states.has(record)), ...moved]);
      if (next.get(tool.name)!.length === 0) gone.set(`${group.name}/${tool.name}`, undefined);
    }
    const [only] = next;
    if (!only) continue;
    if (next.size === 1 && only[1].length === versionsOf(change, group, only[0]).length)
      setVersions(change, group, ...only);
    else {
      const others = recordsOf(change, group).filter(({ name }) => !next.has(name));
      setRecords(change, group, [...others, ...[...next.values()].flat()]);
    }
  }
  followTools(change.root, gone);
  return moves;
}

/** What `changeStates` would do. */
export function planMoves(library: Library, verb: Verb, choice: LifecycleChoice): Move[] {
  return library.rehearse((change) => moveTools(change, verb, choice));
}

/** With `confirmed`, does exactly that or nothing. */
export function changeStates(
  library: Library,
  verb: Verb,
  choice: LifecycleChoice,
  confirmed?: Move[],
): Promise<Move[]> {
  return library.change((change) => {
    const moves = moveTools(change, verb, choice);
    if (!confirmed || isDeepStrictEqual(moves, confirmed)) return moves;
    throw new Fault('The library changed while you were asked. Nothing was changed; try again.');
  });
}
