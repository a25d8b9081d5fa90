import { unique } from '../../base/collections.ts';
import { Fault, UsageFault } from '../../base/fault.ts';
import { checkSecretInput, type SecretInput } from '../../secrets/secret.ts';
import { parseBaseUrl } from '../../upstream/connection.ts';
import type { Root, Variable } from '../model.ts';
import { findNamed, named, putNamed } from '../names.ts';
import type { Library } from '../store.ts';

export type VariableInput = { name: string; value: string } | { name: string; secret: SecretInput; origins?: string[] };

/** Says where a secret is kept, and never what it is. */
export interface VariableRow {
  name: string;
  secret: boolean;
  value?: string;
  env?: string;
  origins?: string[];
}

function variableRow(variable: Variable): VariableRow {
  if ('value' in variable) return { name: variable.name, secret: false, value: variable.value };
  const { name, secret, origins } = variable;
  return { name, secret: true, env: 'env' in secret ? secret.env : undefined, origins };
}

export function listVariables(library: Library): VariableRow[] {
  return library.read(({ root }) => root.variables.map(variableRow));
}

function parseOrigin(text: string): string {
  try {
    return new URL(parseBaseUrl(text)).origin;
  } catch {
    throw new UsageFault('An origin is a scheme and a host, such as https://api.example.com.');
  }
}

export function checkedVariable(input: VariableInput): Variable {
  if (!/^[\w-]{1,64}$/.test(input.name)) {
    throw new UsageFault('The name of a variable is up to 64 letters, digits, "_" and "-".');
  }
  if ('value' in input) return input;
  checkSecretInput(input.secret);
  return { ...input, origins: unique((input.origins ?? []).map(parseOrigin)) };
}

/** A secret that is replaced keeps its origins, unless others are given. */
export function setVariable(library: Library, input: VariableInput): Promise<VariableRow> {
  return library.change(({ root }) => {
    const before = named(root.variables, input.name);
    const wasSecret = before && 'secret' in before;
    if (wasSecret && 'value' in input) {
      throw new Fault(`${input.name} is secret, and this would store its value in a file. Remove it first to do that.`);
    }
    const kept = wasSecret && 'secret' in input && !input.origins && { origins: before.origins };
    const variable = checkedVariable({ ...input, ...kept });
    putNamed(root.variables, variable);
    return variableRow(variable);
  });
}

function findVariable(root: Root, name: string): Variable {
  return findNamed(root.variables, name, 'variable');
}

/** Confirms a secret variable for more origins, or takes that back. */
export function allowOrigins(
  library: Library,
  name: string,
  given: string[],
  isAllowed: boolean,
): Promise<VariableRow> {
  const origins = given.map(parseOrigin);
  return library.change(({ root }) => {
    const variable = findVariable(root, name);
    if ('value' in variable) throw new Fault(`${name} is not secret, so it has no origins.`);
    const unknown = isAllowed ? undefined : origins.find((origin) => !variable.origins.includes(origin));
    if (unknown) throw new Fault(`${name} is not confirmed for ${unknown}.`);
    const others = variable.origins.filter((origin) => !origins.includes(origin));
    variable.origins = isAllowed ? unique([...others, ...origins]) : others;
    return variableRow(variable);
  });
}

export async function removeVariable(library: Library, name: string): Promise<void> {
  await library.change(({ root }) => {
    root.variables.splice(root.variables.indexOf(findVariable(root, name)), 1);
  });
}
