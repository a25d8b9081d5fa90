// Help, the version and shell completion.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { version } from '../package.json';
import { EXAMPLES, examplesOf } from '../src-main/cli/examples.ts';
import { COMMAND, newToolrack } from './support/command.ts';
import { commandRunBy, commandsOf, wordsOf } from './support/declared.ts';
import { notes } from './support/documents.ts';
import { fileWith, folderWith } from './support/folders.ts';
import { reference } from './support/reference.ts';

test('every command has an example in src-main/cli/examples.ts', () => {
  const paths = commandsOf().map(([path]) => path);
  expect(paths.filter((path) => examplesOf(path).length === 0)).toEqual([]);
});

test.each(EXAMPLES)('the example "%s" is right usage', async (example) => {
  expect(examplesOf(await commandRunBy(wordsOf(example.split(' >')[0])))).toContain(example);
});

test('docs/reference.md is the help; "npm run unit -- help --update" writes it again', async () => {
  const file = join(import.meta.dirname, '../docs/reference.md');
  await expect(await format(reference(), { ...(await resolveConfig(file)), filepath: file })).toMatchFileSnapshot(file);
});

test('help ends in examples, and --version prints the version', async () => {
  const toolrack = newToolrack();
  expect((await toolrack.run(['agents', 'add', '--help'])).stdout).toMatch(
    /Examples:\n {2}toolrack agents add coder.*\n$/,
  );
  expect((await toolrack.run(['--help'])).stdout).toContain('  toolrack demo\n');
  expect(await toolrack.run(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('bash completes commands, flags, choices and the names in the library', async () => {
  const toolrack = newToolrack();
  await toolrack.json(['import', fileWith(notes()), '--base-url', 'http://127.0.0.1:4999', '--yes']);
  const bin = folderWith({ toolrack: `#!/bin/sh\nexec '${process.execPath}' '${COMMAND}' "$@"\n` });
  chmodSync(join(bin, 'toolrack'), 0o755);
  const env = { ...toolrack.env, PATH: bin + delimiter + process.env.PATH };
  const script =
    'eval "$(toolrack completion bash)"; COMP_WORDS=(toolrack "$@"); COMP_CWORD=$#; _toolrack; echo "${COMPREPLY[@]}"';
  const offered = (line) =>
    execFileSync('bash', ['-c', script, 'bash', ...line.split(' ')], { env, encoding: 'utf8' }).trim();

  expect(offered('ins')).toBe('inspect');
  expect(offered('tools de')).toBe('deprecate delete');
  expect(offered('export --group notes --se')).toContain('--server');
  expect(offered('run api.yaml --args ')).toBe('flat grouped');
  expect(offered('export --group ')).toBe('notes');
  expect(offered('call --yes notes/l')).toBe('notes/list_notes');
  expect(offered('inspect ')).toBe('');
}, 120_000);
