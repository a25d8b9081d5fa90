// Finds the arguments that a person's edits speak of, and tells what is wrong with those edits.
import { Fault } from '../base/fault.ts';
import { own } from '../base/json.ts';
import { listSome } from '../base/text.ts';
import { looksLikeSecret } from '../secrets/secret.ts';
import { editableArguments, type Editable } from '../tools/arguments/curate.ts';
import { layoutOf } from '../tools/arguments/layout.ts';
import { readPin } from '../tools/arguments/pins.ts';
import type { ArgumentEdit, ArgumentEdits } from '../tools/edits.ts';
import { parseExact, stringifyExact } from '../tools/exact-json.ts';
import { variablesIn } from '../tools/variables.ts';
import { CREDENTIAL_NAME } from '../upstream/holds-credential.ts';
import type { Content } from './model.ts';

export function argumentsOf({ tool, definitions }: Content): Editable[] {
  return editableArguments(layoutOf(tool, definitions));
}

const wireNameOf = (place: string): string => place.slice(place.indexOf('.') + 1);

/** By its place, as `query.limit`; else by what an agent calls it; else by its wire name. */
export function findArgument(all: Editable[], name: string): Editable {
  const found =
    all.find(({ place }) => place === name) ??
    all.find(({ key }) => key === name) ??
    all.find(({ place }) => wireNameOf(place) === name);
  if (found) return found;
  const known = listSome(
    all.map(({ key, place }) => key ?? place),
    30,
  );
  throw new Fault(`There is no argument "${name}". ${known ? `There are: ${known}.` : 'The tool has none.'}`);
}

/** What makes an edit wrong whatever the variables are. */
export function checkArgumentEdit(place: string, { hidden, pin }: ArgumentEdit): void {
  if (hidden && pin !== undefined) throw new Fault(`"${place}" can be hidden or pinned, not both.`);
  if (typeof pin === 'string' && CREDENTIAL_NAME.test(place) && looksLikeSecret(pin)) {
    throw new Fault(`The pin of "${place}" looks like a credential. Put it in a secret variable, and pin that.`);
  }
}

/** The first reason for which these edits would make calls fail, or would not hold. */
export function argumentProblem({ tool, definitions }: Content, edits: ArgumentEdits): string | undefined {
  const layout = layoutOf(tool, definitions);
  const all = editableArguments(layout);
  for (const [place, { hidden, pin }] of Object.entries(edits)) {
    const argument = all.find((candidate) => candidate.place === place);
    if (!argument && pin !== undefined) return `the pinned argument ${place} no longer exists; reset its edit`;
    if (!argument) continue;
    if (hidden && argument.required) return `the argument ${place} is required, so it can be pinned but not hidden`;
    if (pin === undefined) continue;
    if (argument.field !== undefined && (own(edits, 'body')?.hidden || own(edits, 'body')?.pin !== undefined)) {
      return `${place} is pinned, and the whole body is hidden or pinned too`;
    }
    // What a variable will hold is not known here.
    const [fault] = variablesIn(JSON.stringify(pin)).length > 0 ? [] : readPin(layout.view, argument, pin).faults;
    if (fault) return `the pinned value does not fit: ${fault}`;
  }
  return undefined;
}

/** A pin that was typed as text, in the type of its argument: `5` for "5". A long integer stays its digits. */
export function typedPin({ tool, definitions }: Content, place: string, pin: unknown): unknown {
  if (typeof pin !== 'string' || variablesIn(pin).length > 0) return pin;
  const layout = layoutOf(tool, definitions);
  const argument = findArgument(editableArguments(layout), place);
  return parseExact(stringifyExact(readPin(layout.view, argument, pin).value));
}

/** Whether the argument at `place`, if there is one, refuses this value. */
export function refusesPin({ tool, definitions }: Content, place: string, pin: unknown): boolean {
  const layout = layoutOf(tool, definitions);
  const argument = editableArguments(layout).find((candidate) => candidate.place === place);
  return argument !== undefined && readPin(layout.view, argument, pin).faults.length > 0;
}

/** The edited places that the tool no longer has. */
export function lostPlaces(content: Content, edits: ArgumentEdits): string[] {
  const places = new Set(argumentsOf(content).map(({ place }) => place));
  return Object.keys(edits).filter((place) => !places.has(place));
}

/** Edits that were made on `others`, for `content`. An argument that moved, say into the body, takes its edit along. */
export function followedInto(content: Content, others: Content[], edits: ArgumentEdits): ArgumentEdits {
  return others.reduce((followed, other) => followMovedArguments(other, content, followed), edits);
}

function followMovedArguments(before: Content, after: Content, edits: ArgumentEdits): ArgumentEdits {
  const lost = lostPlaces(after, edits);
  if (lost.length === 0) return edits;
  const earlier = new Set(argumentsOf(before).map(({ place }) => place));
  const arrived = argumentsOf(after).filter(({ place }) => !earlier.has(place) && !Object.hasOwn(edits, place));
  return Object.fromEntries(
    Object.entries(edits).map(([place, edit]) => {
      const index = lost.includes(place)
        ? arrived.findIndex((other) => wireNameOf(other.place) === wireNameOf(place))
        : -1;
      return [index < 0 ? place : arrived.splice(index, 1)[0]!.place, edit];
    }),
  );
}
