import { Fault } from '../../base/fault.ts';
import { isObject, mapValues } from '../../base/json.ts';
import type { ComposedSecret, Secret } from '../../secrets/secret.ts';
import { replaceVariables, splitAtVariables } from '../../tools/variables.ts';
import type { Variable } from '../model.ts';
import { named } from '../names.ts';

function findVariable(variables: Variable[], name: string): Variable {
  const variable = named(variables, name);
  if (variable) return variable;
  throw new Fault(`the variable ${name} is not set ("toolrack variables set ${name}")`);
}

/** Text in a place that no secret may go to. */
export function plainText(variables: Variable[], text: string, encode = (value: string): string => value): string {
  return replaceVariables(text, (name) => {
    const variable = findVariable(variables, name);
    if ('value' in variable) return encode(variable.value);
    throw new Fault(
      `the variable ${name} is secret, so it can only be in a header, a query value, the path or a field of the body, with no argument`,
    );
  });
}

export function plainValue(variables: Variable[], value: unknown): unknown {
  if (typeof value === 'string') return plainText(variables, value);
  if (Array.isArray(value)) return value.map((item) => plainValue(variables, item));
  return isObject(value) ? mapValues(value, (member) => plainValue(variables, member)) : value;
}

/** Text that agents read. A reference to anything but a plain variable stays as it is written. */
export function shownText(variables: Variable[], text: string): string {
  return replaceVariables(text, (name, written) => {
    const variable = named(variables, name);
    return variable && 'value' in variable ? variable.value : written;
  });
}

/** Text that is sent to `origins`. This is the one place where a secret variable is let out. */
export function sentText(variables: Variable[], text: string, origins: string[]): string | ComposedSecret {
  const parts = splitAtVariables(text).map((part): string | Secret => {
    if (typeof part === 'string') return part;
    const variable = findVariable(variables, part.variable);
    if ('value' in variable) return variable.value;
    const origin = origins.find((each) => !variable.origins.includes(each));
    if (origin === undefined) return variable.secret;
    const command = `toolrack variables allow ${variable.name} ${origin}`;
    throw new Fault(`the secret variable ${variable.name} is not confirmed for ${origin} ("${command}")`);
  });
  return parts.every((part) => typeof part === 'string') ? parts.join('') : { parts };
}
