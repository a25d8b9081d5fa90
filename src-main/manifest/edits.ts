// What a manifest or a settings file says of one tool, as edits.
import { Fault } from '../base/fault.ts';
import { refusesPin, typedPin } from '../library/argument-edits.ts';
import { placedEdits } from '../library/edit.ts';
import type { Content } from '../library/model.ts';
import { checkDescription, tidyEdits, type ArgumentEdits, type Edits } from '../tools/edits.ts';
import { parseExact } from '../tools/exact-json.ts';
import type { Path } from './findings.ts';
import type { Reading } from './read.ts';
import type { EditsSpec } from './schema/shared.ts';

/** A full place, such as `query.limit`, may name an argument that is gone: the library keeps such edits too. */
export function editsFrom(spec: EditsSpec, content: Content, path: Path, reading: Reading): Edits | undefined {
  const { findings, spelling } = reading;
  const { description, risk, safeToRepeat, reachesOutside, needsApproval } = spec;
  findings.attempt([...path, 'description'], () => checkDescription(description));
  const placed: ArgumentEdits = {};
  for (const [name, { hidden, ...rest }] of Object.entries(spec.arguments ?? {})) {
    const at = [...path, 'arguments', name];
    const isPlace = /^(body$|(path|query|header|cookie|body)\.)/.test(name);
    findings.attempt(at, () => {
      const given = { [name]: { ...rest, hidden: hidden || undefined } };
      const [place, edit] = Object.entries(placedEdits([content], given, isPlace))[0]!;
      if (place in placed) throw new Fault('This argument is listed twice.');
      placed[place] = { ...edit, pin: pinFrom(content, place, edit.pin, () => spelling([...at, 'pin'])) };
    });
  }
  return tidyEdits({ description, risk, safeToRepeat, reachesOutside, needsApproval, arguments: placed });
}

/** `pin: 1.10` for text, or a 64-bit id, is sent as it was written, and not as the number that it was read as. */
function pinFrom(content: Content, place: string, pin: unknown, written: () => string): unknown {
  if (pin === undefined) return pin;
  const json = JSON.stringify(pin);
  const isRounded = json !== JSON.stringify(parseExact(json));
  if (typeof pin === 'object' && isRounded)
    throw new Fault('The pin holds a number too long to be exact. Put it in quotes.');
  if (typeof pin !== 'number' && typeof pin !== 'boolean') return pin;
  if (isRounded) return written();
  if (!refusesPin(content, place, pin) || refusesPin(content, place, written())) return pin;
  return typedPin(content, place, written());
}
