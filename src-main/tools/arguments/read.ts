import { cached, unique } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import { isObject, nestsDeeperThan, type JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { isMergePatchType } from '../media-type.ts';
import type { ArgumentShape, Parameter } from '../model.ts';
import { Checker, type Violation } from '../schema/checker.ts';
import { describeViolation, pathText } from '../schema/describe-violation.ts';
import type { Schema } from '../schema/schema.ts';
import { objectOf } from './input-schema.ts';
import type { Layout } from './layout.ts';
import { withPins } from './pins.ts';
import { Repairer, type Nulls } from './repair.ts';
import { sortArguments, unknownArgument } from './sort.ts';

/** Valid values, ready for the wire. */
export interface Inputs {
  /** `argument` is what the caller knows the parameter as. */
  parameters: { parameter: Parameter; argument: string; value: unknown; isPinned?: boolean }[];
  /** Those that a person has hidden or pinned. */
  withheld?: Parameter[];
  /** Absent where no body is sent. */
  body?: unknown;
}

export function refusal(faults: string[]): Fault {
  return new Fault(
    `Nothing was sent. Correct the arguments and call again:\n${faults.map((fault) => `- ${fault}`).join('\n')}`,
  );
}

/** Repairs and validates a caller's arguments. Throws a fault that names each one that is wrong. */
export function readArguments(layout: Layout, shape: ArgumentShape, method: string, given: JsonObject): Inputs {
  if (nestsDeeperThan(given, LIMITS.nesting)) {
    throw refusal([`The arguments are nested more than ${LIMITS.nesting} levels deep, which is the limit.`]);
  }
  const sorted = sortArguments(layout, shape, given);
  const faults = sorted.faults;
  const parameters = readParameters(layout, shape, sorted.parameters, faults);
  const body = readBody(layout, shape, method, sorted.body, faults);
  const inputs = withPins(layout, { parameters, body }, faults);
  if (faults.length > 0) throw refusal(unique(faults).slice(0, 20));
  return inputs;
}

const parameterSchemas = new WeakMap<Layout, Schema>();

function readParameters(
  layout: Layout,
  shape: ArgumentShape,
  given: JsonObject,
  faults: string[],
): Inputs['parameters'] {
  const { view, parameters } = layout;
  if (parameters.size === 0) return [];
  const argumentOf = (key: string): string => {
    const { name, in: location } = parameters.get(key)!;
    return shape === 'flat' ? key : `${location}.${name}`;
  };
  const schema = cached(parameterSchemas, layout, () =>
    objectOf([...parameters].map(([key, { schema, required }]) => ({ key, schema, required }))),
  );
  const check = Checker.of(view).start();
  const repaired = new Repairer(view, check, 'omit').repair(schema, given);
  const values = repaired.value as JsonObject;
  for (const violation of [...repaired.faults, ...check.violations(schema, values)]) {
    faults.push(describeViolation(violation, ([key, ...rest]) => pathText([argumentOf(key!), ...rest])));
  }
  const sent: Inputs['parameters'] = [];
  parameters.forEach((parameter, key) => {
    const value = Object.hasOwn(values, key) ? values[key] : undefined;
    // A URL has no way to say null, except inside JSON.
    const isSent = value !== undefined && (value !== null || parameter.required || parameter.mediaType !== undefined);
    if (isSent) sent.push({ parameter, argument: argumentOf(key), value });
  });
  return sent;
}

function readBody(layout: Layout, shape: ArgumentShape, method: string, given: unknown, faults: string[]): unknown {
  const { view, body, record } = layout;
  if (!body) return undefined;
  const fields = shape === 'flat' ? layout.fields : undefined;
  const isMergePatch = isMergePatchType(body.mediaType);
  const nulls: Nulls = isMergePatch ? 'send' : method === 'PUT' || method === 'PATCH' ? 'refuse' : 'omit';
  const check = Checker.of(view).start(isMergePatch);
  const repairer = new Repairer(view, check, nulls);

  const isOmitted = given === undefined || (given === null && !repairer.acceptsNull(body.schema));
  if (isOmitted && !body.required) return undefined;
  if (isOmitted && !record) return void faults.push('"body" is required.');
  const { value, faults: unmended } = repairer.repair(body.schema, isOmitted ? {} : given);
  // Lifted fields that were all null were all left out.
  if (fields && !body.required && unmended.length === 0 && Object.keys(value as JsonObject).length === 0)
    return undefined;

  const nameOf = (path: string[]): string => {
    const key = fields && [...fields].find(([, name]) => name === path[0])?.[0];
    return pathText(key === undefined ? ['body', ...path] : [key, ...path.slice(1)]);
  };
  const violations: Violation[] = [...unmended, ...check.violations(body.schema, value)];
  faults.push(...violations.map((violation) => describeViolation(violation, nameOf)));
  if (record && isObject(value)) {
    const known = record.properties ?? {};
    const unknown = Object.keys(value).filter((name) => !Object.hasOwn(known, name));
    faults.push(...unknown.slice(0, 10).map((name) => unknownArgument(`body.${name}`, Object.keys(known))));
  }
  // A form can only say "empty", which is what clearing comes to, and is not what "no value" does.
  const dropsNulls = nulls === 'omit' && (body.kind === 'form' || body.kind === 'multipart') && isObject(value);
  if (!dropsNulls) return value;
  const { required } = view.flatten(body.schema);
  return Object.fromEntries(
    Object.entries(value).filter(([name, field]) => field !== null || required?.includes(name)),
  );
}
