import { UsageFault } from '../../base/fault.ts';
import { Library } from '../../library/store.ts';
import {
  allowOrigins,
  listVariables,
  removeVariable,
  setVariable,
  type VariableRow,
} from '../../library/variables/manage.ts';
import { looksLikeSecret } from '../../secrets/secret.ts';
import { readSecretLine } from '../ask.ts';
import type { JsonFlag } from '../flags.ts';
import { report, table, warn } from '../output.ts';

function describe(variables: VariableRow[]): string {
  const rows = variables.map(({ name, value, env, origins }) => [
    name,
    value ?? `secret, in ${env ? `$${env}` : 'the keychain'}`,
    origins ? origins.join(', ') || 'nowhere yet' : '',
  ]);
  return table(['VARIABLE', 'VALUE', 'MAY GO TO'], rows);
}

export function list(flags: JsonFlag): void {
  const variables = listVariables(new Library());
  const none = 'There are no variables yet. "toolrack variables set NAME VALUE" makes one.';
  report(flags, { variables }, variables.length > 0 ? describe(variables) : none);
}

export async function set(
  name: string,
  value: string | undefined,
  flags: JsonFlag & { secretStdin?: boolean; secretEnv?: string; origin?: string[] },
): Promise<void> {
  const { secretStdin, secretEnv: env, origin: origins } = flags;
  if ([value, secretStdin, env].filter((given) => given !== undefined).length !== 1) {
    throw new UsageFault('Give one of: a value, --secret-stdin, --secret-env VAR.');
  }
  if (value !== undefined && origins) throw new UsageFault('Only a secret variable has origins.');
  const input =
    value === undefined
      ? { name, origins, secret: env === undefined ? { value: await readSecretLine() } : { env } }
      : { name, value };
  const variable = await setVariable(new Library(), input);
  report(flags, variable, describe([variable]));
  if (variable.origins?.length === 0) warn(`It is sent nowhere before "toolrack variables allow ${name} ORIGIN".`);
  if (looksLikeSecret(value ?? '')) warn('A plain value is stored in a file. If it is a secret, use --secret-stdin.');
}

export async function allow(name: string, origins: string[], isAllowed: boolean, flags: JsonFlag): Promise<void> {
  const variable = await allowOrigins(new Library(), name, origins, isAllowed);
  report(flags, variable, describe([variable]));
}

export async function remove(name: string, flags: JsonFlag): Promise<void> {
  await removeVariable(new Library(), name);
  report(flags, { removed: name }, `Removed ${name}.`);
}
