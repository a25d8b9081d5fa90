// Turns the parts that manifests and settings share into what the library takes.
import { resolve } from 'node:path';
import { Fault } from '../base/fault.ts';
import { mapValues } from '../base/json.ts';
import { checkName } from '../library/names.ts';
import type { GroupProposal } from '../library/plan/proposal.ts';
import { STORED } from '../library/revise-connection.ts';
import { checkedVariable, type VariableInput } from '../library/variables/manage.ts';
import { checkSecretInput, looksLikeSecret, type SecretInput } from '../secrets/secret.ts';
import type { Placement, Tool } from '../tools/model.ts';
import { parsePlacement } from '../tools/placement.ts';
import { checkOwnHeader } from '../tools/request/headers.ts';
import { isSecretValue } from '../upstream/command.ts';
import type { StaticHeader } from '../upstream/connection.ts';
import { holdsCredential } from '../upstream/holds-credential.ts';
import { newConnection, type ConnectionInput } from '../upstream/new-connection.ts';
import type { Path } from './findings.ts';
import type { Reading } from './read.ts';
import type { ConnectionSpec, SecretSpec, VariableSpec } from './schema/shared.ts';

function secretFrom(spec: SecretSpec, path: Path, { findings, references }: Reading): SecretInput {
  const isSound = 'stored' in spec || findings.attempt(path, () => (checkSecretInput(spec), true));
  if (isSound) references.push({ path, ...spec });
  return isSound && 'env' in spec ? { env: spec.env } : STORED;
}

export function placementFrom(text: string | undefined): Placement | undefined {
  const placement = text === undefined ? undefined : parsePlacement(text);
  if (placement?.kind === 'header') checkOwnHeader(placement.name, '');
  if (placement || text === undefined) return placement;
  throw new Fault('"sentAs" takes bearer, basic, header:NAME, query:NAME or cookie:NAME.');
}

export function connectionsFrom(
  specs: ConnectionSpec[] = [],
  tools: Tool[],
  path: Path,
  reading: Reading,
): GroupProposal['connections'] {
  const { findings, folder } = reading;
  findings.checkUnique(
    path,
    specs.map(({ name }, index) => name ?? (index === 0 ? 'default' : undefined)),
  );
  const schemes = tools.flatMap(({ request }) => request.security?.flat() ?? []);
  return specs.map(({ name, auth, headers, tls, oauth, command, ...rest }, index) => {
    const at = (...keys: Path): Path => [...path, index, ...keys];
    if (name === undefined && index > 0) findings.add('error', at(), 'Each connection after the first needs a name');
    if (name !== undefined) findings.attempt(at('name'), () => checkName(name, 'a connection'));
    const input: ConnectionInput = {
      ...rest,
      credentials: auth?.map(({ secret, sentAs, ...how }, place) => ({
        secret: secretFrom(secret, at('auth', place, 'secret'), reading),
        placement: findings.attempt(at('auth', place, 'sentAs'), () => placementFrom(sentAs)),
        ...how,
      })),
      headers:
        headers &&
        valuesFrom(
          headers,
          at('headers'),
          reading,
          (key, value) => key.toLowerCase() !== 'host' && holdsCredential(key, value, schemes),
        ),
      oauth: oauth && { ...oauth, secret: oauth.secret && secretFrom(oauth.secret, at('oauth', 'secret'), reading) },
      command: command && {
        run: command.run,
        cwd: resolve(folder, command.cwd ?? '.'),
        env: valuesFrom(command.env ?? {}, at('command', 'env'), reading, isSecretValue),
      },
      tls: tls && mapValues(tls, (file) => resolve(folder, file!)),
    };
    // One at a time, so that each fault is found at its own line.
    const keys = {
      baseUrl: 'baseUrl',
      timeoutSeconds: 'timeoutSeconds',
      headers: 'headers',
      tls: 'tls',
      auth: 'credentials',
    } as const;
    for (const [key, field] of Object.entries(keys)) {
      findings.attempt(at(key), () => newConnection({ [field]: input[field] }, tools));
    }
    if (oauth)
      findings.attempt(at('oauth'), () =>
        newConnection({ baseUrl: input.baseUrl, oauth: input.oauth }, tools, { isPlanned: true }),
      );
    if (command) findings.attempt(at('command'), () => newConnection(input, [], { isMcp: true }));
    return { name, ...input };
  });
}

/** Headers, or a command's variables. */
function valuesFrom(
  specs: NonNullable<ConnectionSpec['headers']>,
  path: Path,
  reading: Reading,
  isSecret: (name: string, value: string) => boolean,
): StaticHeader<SecretInput>[] {
  return Object.entries(specs).map(([name, value]) => {
    if (typeof value !== 'string') return { name, secret: secretFrom(value, [...path, name], reading) };
    if (!isSecret(name, value)) return { name, value };
    const advice = 'Write {env: VARIABLE}, or use a variable';
    reading.findings.add(
      'error',
      [...path, name],
      `This looks like a credential, which never goes in this file. ${advice}`,
    );
    return { name, secret: STORED };
  });
}

export function variablesFrom(specs: VariableSpec[] = [], reading: Reading): VariableInput[] {
  reading.findings.checkUnique(
    ['variables'],
    specs.map(({ name }) => name),
  );
  return specs.flatMap(({ name, value, secret, origins }, index) => {
    const path = ['variables', index];
    if (looksLikeSecret(value ?? '')) {
      reading.findings.add('warning', [...path, 'value'], 'If this is a credential, write "secret: {env: VARIABLE}"');
    }
    const input = reading.findings.attempt(path, () => {
      if ((value === undefined) === (secret === undefined))
        throw new Fault('A variable has either a value or a secret.');
      if (!secret && origins) throw new Fault('Only a secret variable has origins.');
      const given = secret
        ? { name, secret: secretFrom(secret, [...path, 'secret'], reading), origins }
        : { name, value: value! };
      return (checkedVariable(given), given);
    });
    return input ?? [];
  });
}

export function checkAgents(specs: { name: string; tokenEnv?: string }[], reading: Reading): void {
  reading.findings.checkUnique(
    ['agents'],
    specs.map(({ name }) => name),
  );
  specs.forEach(({ name, tokenEnv }, index) => {
    reading.findings.attempt(['agents', index, 'name'], () => checkName(name, 'an agent'));
    if (tokenEnv !== undefined) secretFrom({ env: tokenEnv }, ['agents', index, 'tokenEnv'], reading);
  });
}
