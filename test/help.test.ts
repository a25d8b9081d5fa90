// Help, the version and shell completion.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../package.json';
import { EXAMPLES, examplesOf } from '../src-main/cli/examples.ts';
import { createProgram } from '../src-main/cli/program.ts';
import { COMMAND, newToolrack } from './support/command.ts';
import { notes } from './support/documents.ts';
import { fileWith, folderWith } from './support/folders.ts';

function commandsOf(command, path = []) {
  return command.commands.flatMap((inner) => {
    const own = [...path, inner.name()];
    return inner.name().startsWith('_') ? [] : [[own.join(' '), inner], ...commandsOf(inner, own)];
  });
}

test('every command has an example in src-main/cli/examples.ts', () => {
  const paths = commandsOf(createProgram()).map(([path]) => path);
  expect(paths.filter((path) => examplesOf(path).length === 0)).toEqual([]);
});

test.each(EXAMPLES)('the example "%s" is right usage', async (example) => {
  const program = createProgram();
  let ran = 'nothing';
  for (const [path, command] of commandsOf(program)) {
    if (command.commands.length === 0) command.action(() => void (ran = path));
  }
  const words = example.split(' >')[0].match(/"[^"]*"|'[^']*'|\S+/g);
  await program.parseAsync(words, { from: 'user' });
  expect(examplesOf(ran)).toContain(example);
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
