import { asObject, isObject } from '../../base/json.ts';
import { Checker } from '../schema/checker.ts';
import { describeViolation, pathText } from '../schema/describe-violation.ts';
import type { SchemaView } from '../schema/view.ts';
import type { Editable } from './curate.ts';
import type { Layout } from './layout.ts';
import type { Inputs } from './read.ts';
import { Repairer } from './repair.ts';

/** A pinned value as it is sent, repaired like any argument, and what is wrong with it. */
export function readPin(view: SchemaView, argument: Editable, pin: unknown): { value: unknown; faults: string[] } {
  const { schema, place } = argument;
  const check = Checker.of(view).start();
  const { value, faults } = new Repairer(view, check, 'omit').repair(schema, pin);
  const violations = [...faults, ...check.violations(schema, value)];
  const nameOf = (path: string[]): string => pathText([...place.split(/\.(.*)/s, 2), ...path]);
  return { value, faults: violations.map((violation) => describeViolation(violation, nameOf)) };
}

/** Adds what a person pinned to a caller's inputs. A body that is open to any property is closed to those withheld. */
export function withPins({ view, withheld = [], record }: Layout, inputs: Inputs, faults: string[]): Inputs {
  let { parameters, body } = inputs;
  for (const argument of withheld) {
    const { parameter, field, place, pin } = argument;
    if (!record && field !== undefined && isObject(inputs.body) && Object.hasOwn(inputs.body, field)) {
      faults.push(`"${place}" is not an argument. Leave it out.`);
    }
    if (pin === undefined) continue;
    const { value } = readPin(view, argument, pin);
    if (parameter) parameters = [...parameters, { parameter, argument: place, value, isPinned: true }];
    else body = field === undefined ? value : { ...asObject(body), [field]: value };
  }
  return { parameters, body, withheld: withheld.flatMap(({ parameter }) => parameter ?? []) };
}
