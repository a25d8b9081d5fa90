// The local command that a connection runs, where its group's source is an MCP server on this computer.
import { resolve } from 'node:path';
import { UsageFault } from '../base/fault.ts';
import { checkSecretInput, describeSecret, looksLikeSecret, type SecretInput } from '../secrets/secret.ts';
import type { LocalCommand } from './connection.ts';
import { holdsCredential } from './holds-credential.ts';

/** Checks what a person gave. A credential that was typed as a variable's value becomes a secret. Runs nothing. */
export function newCommand({ run, cwd, env }: LocalCommand<SecretInput>): LocalCommand<SecretInput> {
  if (!run[0]?.trim()) throw new UsageFault('The command is empty.');
  if (run.some((word) => /(?!\n)[\p{Cc}\p{Cf}]/u.test(word))) {
    throw new UsageFault('The command holds a character that cannot be shown, so nobody could confirm it.');
  }
  if (run.some((word, index) => spellsSecret(word, run[index - 1]))) {
    throw new UsageFault(
      'The command seems to hold a credential, which would be stored in a file. Pass it with --env.',
    );
  }
  return {
    run,
    cwd: resolve(cwd),
    env: env.map((variable) => {
      const { name } = variable;
      if (!/^[A-Za-z_]\w*$/.test(name) || looksLikeSecret(name))
        throw new UsageFault('--env takes NAME or NAME=VALUE.');
      if ('secret' in variable) checkSecretInput(variable.secret);
      return 'value' in variable && isSecretValue(name, variable.value)
        ? { name, secret: { value: variable.value } }
        : variable;
    }),
  };
}

/** `NAME=VALUE`, or `NAME` alone for a secret that is passed on from Toolrack's own environment. */
export function parseVariable(text: string): LocalCommand<SecretInput>['env'][number] {
  const [, name = text, value] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  return value === undefined ? { name, secret: { env: name } } : { name, value };
}

export function isSecretValue(name: string, value: string): boolean {
  return holdsCredential(name, value) || hasPassword(value);
}

function hasPassword(text: string): boolean {
  return /:\/\/[^/\s:@]*:[^/\s@]+@/.test(text);
}

function spellsSecret(word: string, previous = ''): boolean {
  const [, flag = previous, value = word] = /^([\w-]+)=(.*)$/s.exec(word) ?? [];
  const isNamedSo = /^[\w-]*(token|secret|password|api[-_]?key)$/i.test(flag) && !/^[-$]|^$/.test(value);
  const isFlagged = flag !== previous || previous.startsWith('-');
  // Paths, digests and commits are full of random runs too.
  return hasPassword(word) || (isNamedSo && isFlagged) || (looksLikeSecret(value) && !/[/\\@#]/.test(value));
}

const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word));

export function commandLine({ run }: Pick<LocalCommand, 'run'>): string {
  return run.map(quoted).join(' ');
}

/** All that a person confirms. A variable such as NODE_OPTIONS can decide what runs as much as the words do. */
export function describeCommand(command: LocalCommand): string {
  const variables = command.env.map((variable) =>
    'value' in variable
      ? `${variable.name}=${quoted(variable.value)}`
      : `${variable.name} from ${describeSecret(variable.secret)}`,
  );
  return `${commandLine(command)} (in ${quoted(command.cwd)}${variables.length > 0 ? `, with ${variables.join(', ')}` : ''})`;
}
