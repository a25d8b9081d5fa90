import { Fault } from '../base/fault.ts';
import { mapValues } from '../base/json.ts';
import {
  checkDescription,
  mergeEdits,
  RISK_ANSWERS,
  tidyEdits,
  type ArgumentEdit,
  type ArgumentEdits,
  type Edits,
} from '../tools/edits.ts';
import {
  argumentProblem,
  argumentsOf,
  checkArgumentEdit,
  findArgument,
  followedInto,
  lostPlaces,
  typedPin,
} from './argument-edits.ts';
import { versionOf, type Version } from './bind.ts';
import { chooseTool, chooseVersion, type Chosen } from './choose.ts';
import type { Content, ToolRecord } from './model.ts';
import { checkToolName } from './names.ts';
import { contentOf, draftAmong, entryOf, setVersions, versionsOf } from './records.ts';
import { followTools } from './references.ts';
import { answersHold, withAnswersFor } from './risk-answers.ts';
import type { Change, Library } from './store.ts';

export interface EditTarget {
  /** `TOOL` or `GROUP/TOOL`. */
  tool: string;
  group?: string;
  /** The version that the person is looking at. By default, the one that agents see. */
  version?: string;
}

/** Its arguments may be named in any way that `findArgument` takes. */
export interface EditRequest extends Edits {
  name?: string;
}

export const FIELDS = ['name', 'description', ...RISK_ANSWERS] as const;
export type Field = (typeof FIELDS)[number];

export interface Edited {
  group: string;
  name: string;
  edits: Edits;
}

/** Edits by the places of their arguments, each of which must be in one of `contents` unless it `mayBeGone`. */
export function placedEdits(contents: Content[], given: ArgumentEdits, mayBeGone = false): ArgumentEdits {
  const all = contents.flatMap(argumentsOf);
  return Object.fromEntries(
    Object.entries(given).map(([name, edit]) => {
      const isGone = mayBeGone && !all.some(({ key }) => key === name);
      const place = isGone ? name : findArgument(all, name).place;
      checkArgumentEdit(place, edit);
      return [place, edit];
    }),
  );
}

/**
 * Edits every version at once, but for the risk answers: those may hold for one only. With `isWhole`, what the request
 * leaves out is reset in the same change, so no call ever finds a pin briefly gone.
 */
export function editTool(
  library: Library,
  target: EditTarget,
  { name, ...given }: EditRequest,
  isWhole = false,
): Promise<Edited> {
  for (const { description } of [given, ...Object.values(given.arguments ?? {})]) checkDescription(description);
  return library.change((change) => {
    const tool = chooseTool(change, target.tool, target.group);
    const shown = chooseVersion(tool, target.version);
    const seen = entryOf(change, shown).tool;
    const inView = [shown, draftAmong(tool.versions) ?? shown];
    const contents = inView.map((record) => contentOf(change, record));
    const placed = given.arguments && placedEdits(contents, given.arguments, isWhole);

    return store(change, tool, shown, name ?? tool.name, (record) => {
      const version = versionOf(change, record);
      const fields = withAnswersFor(seen, version.content.tool, given);
      const unseen = (): Edits => ({
        ...(!answersHold(seen, version.content.tool) && record.edits),
        description: undefined,
        arguments: unseenArguments(version, versionOf(change, shown)),
      });
      const edits = mergeEdits(isWhole ? unseen() : record.edits, { ...fields, arguments: undefined });
      if (!placed) return edits;
      const own = followedInto(version.content, contents, placed);
      // A pin stays on a draft that lacks its argument, as it does when the draft comes later, and so stops publishing.
      const lost = lostPlaces(version.content, own).filter(
        (place) => record.state === 'draft' && own[place]!.pin !== undefined,
      );
      const pins = Object.fromEntries(lost.map((place) => [place, own[place]!]));
      return withArguments(version.content, mergeEdits(edits, { arguments: pins }), own, inView.includes(record));
    });
  });
}

/** The edits of a version's arguments that a person who looks at `shown` cannot see, and so cannot mean to reset. */
function unseenArguments({ content, edits }: Version, shown: Version): ArgumentEdits {
  const isUnseen = ([place, edit]: [string, ArgumentEdit]): boolean => {
    const [lost] = lostPlaces(shown.content, followedInto(shown.content, [content], { [place]: edit }));
    return lost !== undefined && !Object.hasOwn(shown.edits?.arguments ?? {}, lost);
  };
  return Object.fromEntries(Object.entries(edits?.arguments ?? {}).filter(isUnseen));
}

/** A version that lacks an argument has no use for its edit. One that is retired is checked when it comes back. */
function withArguments(
  content: Content,
  before: Edits | undefined,
  placed: ArgumentEdits,
  isChecked: boolean,
): Edits | undefined {
  const places = new Set(argumentsOf(content).map(({ place }) => place));
  const entries = Object.entries(placed).filter(([place]) => places.has(place));
  const own = mapValues(Object.fromEntries(entries), (edit, place) => ({
    ...edit,
    pin: typedPin(content, place, edit.pin),
  }));
  const edits = mergeEdits(before, { arguments: own });
  // A fault of another edit must not stand in the way of this one. Those of a body depend on each other.
  const isAbout = (place: string): boolean => place in own || (places.has(place) && /^body\b/.test(place));
  const touched = Object.entries(edits?.arguments ?? {}).filter(([place]) => isAbout(place));
  const problem = isChecked && entries.length > 0 && argumentProblem(content, Object.fromEntries(touched));
  if (problem) throw new Fault(`Nothing was changed: ${problem}`);
  return edits;
}

/** Takes back the named edits, or all of them. */
export function resetEdits(
  library: Library,
  target: EditTarget,
  what: { fields?: Field[]; arguments?: string[] } | 'all',
): Promise<Edited> {
  return library.change((change) => {
    const tool = chooseTool(change, target.tool, target.group);
    const shown = chooseVersion(tool, target.version);
    // A hand-written tool has no other description to go back to.
    const all = FIELDS.filter((field) => field !== 'description' || !entryOf(change, shown).written);
    const fields: Field[] = what === 'all' ? all : (what.fields ?? []);
    const places = what === 'all' ? undefined : (what.arguments ?? []).map((name) => placeToReset(change, tool, name));
    const contents = tool.versions.map((record) => contentOf(change, record));
    const named = Object.fromEntries((places ?? []).map((place) => [place, {}]));

    return store(change, tool, shown, fields.includes('name') ? shown.original : tool.name, (record) => {
      const { edits = {} } = record;
      const gone = { ...named, ...followedInto(contentOf(change, record), contents, named) };
      const kept = Object.entries(edits.arguments ?? {}).filter(([place]) => places && !Object.hasOwn(gone, place));
      const cleared = Object.fromEntries(fields.map((field) => [field, undefined]));
      return tidyEdits({ ...edits, ...cleared, arguments: Object.fromEntries(kept) });
    });
  });
}

/** An edit can outlive its argument, and must still be within reach. */
function placeToReset(change: Change, { versions }: Chosen, name: string): string {
  const edited = versions.flatMap(({ edits }) => Object.keys(edits?.arguments ?? {}));
  const existing = versions.flatMap((record) => argumentsOf(contentOf(change, record)));
  const isEdited = ({ place }: { place: string }): boolean => edited.includes(place);
  const lost = edited.map((place) => ({ place, schema: {}, required: false }));
  return findArgument([...existing.filter(isEdited), ...existing, ...lost], name).place;
}

function store(
  change: Change,
  { group, name: from, versions }: Chosen,
  shown: ToolRecord,
  name: string,
  editsOf: (record: ToolRecord) => Edits | undefined,
): Edited {
  const next = versions.map((record): ToolRecord => ({ ...record, name, edits: editsOf(record) }));
  if (name !== from) {
    checkToolName(name);
    if (versionsOf(change, group, name).length > 0) throw new Fault(`${group.name} already has a tool "${name}".`);
    setVersions(change, group, from, []);
    followTools(change.root, new Map([[`${group.name}/${from}`, name]]));
  }
  setVersions(change, group, name, next);
  return { group: group.name, name, edits: next[versions.indexOf(shown)]!.edits ?? {} };
}
