// Plans and stores the tools of one group.
import { Fault } from '../../base/fault.ts';
import { editedTool } from '../../tools/edits.ts';
import { marked } from '../../tools/names.ts';
import { isLive, type Content, type Group, type ToolRecord } from '../model.ts';
import { whyUnrunnable } from '../obstacle.ts';
import { currentAmong, entryOf, putContents, setRecords, storedTool, versionsByName } from '../records.ts';
import { followTools, type Renamed } from '../references.ts';
import type { Change } from '../store.ts';
import type { Candidate, GroupProposal, Identity, PlanRow } from './proposal.ts';
import { importedIn, recognise, routeOf } from './recognise.ts';
import { stepFor, type Step } from './step.ts';

export interface PlannedTools {
  rows: PlanRow[];
  /** The name that each candidate has in the library, unless it is skipped. */
  names: Map<Candidate, string>;
  /** The candidates that are stored as they were given, which publishing would cover. */
  accepted: Candidate[];
  /** Why some of those could not be published. */
  obstacles: Map<Candidate, string>;
}

type Stored = Map<string, ToolRecord[]>;

export function applyTools(change: Change, group: Group, proposal: GroupProposal): PlannedTools {
  const { candidates } = proposal;
  const stored = versionsByName(change, group);
  const known = storedNames(change, group, proposal, stored);
  const wanted = new Set(candidates.flatMap(({ chosenName }) => chosenName ?? []));
  const planned: PlannedTools = { rows: [], names: new Map(), accepted: [], obstacles: new Map() };
  const steps = new Map<Candidate, Step>();

  for (const candidate of candidates) {
    const { method, path, content } = candidate;
    const was = known.get(candidate);
    const isTaken = stored.has(candidate.name) || wanted.has(candidate.name);
    const name = candidate.chosenName ?? was ?? (isTaken ? marked(candidate.name, routeOf(candidate)) : candidate.name);
    if (!content) {
      const { risk, reason: note = '' } = candidate;
      planned.rows.push({ action: 'skipped', tool: name, method, path, risk, note });
      continue;
    }
    const step = stepFor(change, { ...candidate, content }, name, stored.get(was ?? '') ?? []);
    const { action, version } = step;
    const obstacle = action === 'blocked' ? undefined : whyUnrunnable(version, group, change.root.variables);
    const note = [...(obstacle ? [obstacle] : []), ...step.notes].join('; ');
    const tool = action === 'blocked' ? was! : name;
    planned.rows.push({ action, tool, method, path, risk: editedTool(content.tool, name, version.edits).risk, note });
    planned.names.set(candidate, tool);
    if (obstacle) planned.obstacles.set(candidate, obstacle);
    if (action !== 'blocked') planned.accepted.push(candidate);
    steps.set(candidate, step);
  }
  planned.rows.push(...removedRows(change, stored, new Set(known.values()), proposal.covers));
  store(change, group, stored, known, steps);
  return planned;
}

/** An operation is known by what it is. A tool that a person named is otherwise known by that name. */
function storedNames(change: Change, group: Group, proposal: GroupProposal, stored: Stored): Map<Identity, string> {
  const { candidates, unchosen = [] } = proposal;
  const imported = candidates.filter(({ content }) => !content?.written);
  const known = recognise<Identity>([...imported, ...unchosen], importedIn(change, group));
  const claimed = new Set(known.values());
  for (const candidate of candidates) {
    const { chosenName, content, replacesEdits } = candidate;
    if (known.has(candidate) || chosenName === undefined || !(replacesEdits || content?.written)) continue;
    const isItsKind = (name: string): boolean =>
      stored.has(name) && !claimed.has(name) && !entryOf(change, stored.get(name)![0]!).written === !content?.written;
    const name = [chosenName, candidate.name].find(isItsKind);
    if (name === undefined) continue;
    known.set(candidate, name);
    claimed.add(name);
  }
  return known;
}

function removedRows(change: Change, stored: Stored, present: Set<string>, covers: GroupProposal['covers']): PlanRow[] {
  if (!covers) return [];
  return [...stored].flatMap(([name, versions]): PlanRow[] => {
    const record = currentAmong(versions);
    if (present.has(name) || record.state === 'retired') return [];
    if (covers === 'document' && entryOf(change, record).written) return [];
    const { risk, request } = storedTool(change, record).tool;
    const note = `no longer in the ${covers}; it stays in the library${isLive(record) ? ', and agents still see it' : ''}`;
    return [{ action: 'removed', tool: name, method: request.method, path: request.path, risk, note }];
  });
}

/** What no caller can see is kept up without a new version: a response schema, or a description under an edit. */
function addsTo(change: Change, { action, version: { content }, same }: Step): boolean {
  if (action !== 'unchanged' || !same) return false;
  if (content.output !== undefined && (same.state === 'draft' || !same.answer)) return true;
  return content.fingerprint === undefined && entryOf(change, same).fingerprint !== undefined;
}

function store(
  change: Change,
  group: Group,
  stored: Stored,
  known: Map<Identity, string>,
  steps: Map<Candidate, Step>,
): void {
  const storing = [...steps].filter(([, step]) => ['create', 'update'].includes(step.action) || addsTo(change, step));
  if (storing.length === 0) return;
  const contents = storing.map(([, { version }]): Content => version.content);
  const pointers = putContents(change, contents);

  const next = new Map<string, ToolRecord[]>();
  const renamed: Renamed = new Map();
  const replaced = new Set(storing.map(([candidate]) => known.get(candidate)));
  for (const [name, versions] of stored) if (!replaced.has(name)) next.set(name, versions);
  let order = [...stored.values()].reduce((most, [first]) => Math.max(most, first!.order), -1);

  for (const [candidate, { action, same, version }] of storing) {
    const { name, edits, content } = version;
    if (next.has(name)) throw new Fault(`${group.name} would have two tools named ${name}. Give one another name.`);
    const versions = stored.get(known.get(candidate) ?? '') ?? [];
    const [first] = versions;
    if (first && first.name !== name) renamed.set(`${group.name}/${first.name}`, name);
    const pointer = pointers.get(content)!;
    const record: ToolRecord = {
      name,
      original: first?.original ?? candidate.name,
      order: first?.order ?? ++order,
      version: candidate.version,
      state: same?.state ?? 'draft',
      edits: action === 'unchanged' ? same!.edits : edits,
      ...pointer,
      // A manifest leaves response schemas out unless they are checked.
      answer: pointer.answer ?? (candidate.replacesEdits ? same?.answer : undefined),
    };
    const isReplaced = (other: ToolRecord): boolean =>
      action === 'unchanged' ? other === same : other.state === 'draft';
    next.set(name, [...versions.filter((other) => !isReplaced(other)).map((other) => ({ ...other, name })), record]);
  }
  setRecords(change, group, [...next.values()].flat());
  followTools(change.root, renamed);
}
