// The commands as they are declared, for tests that hold other text to them.
import { createProgram } from '../../src-main/cli/program.ts';

/** Each command that help shows, with its path, such as `tools edit`. */
export function commandsOf(command = createProgram(), path = []) {
  return command.commands.flatMap((inner) => {
    const own = [...path, inner.name()];
    return inner.name().startsWith('_') ? [] : [[own.join(' '), inner], ...commandsOf(inner, own)];
  });
}

export const wordsOf = (line) => line.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];

/** The path of the command that these words would run. Throws for wrong usage, and runs nothing. */
export async function commandRunBy(words) {
  const program = createProgram();
  let ran;
  for (const [path, command] of [['', program], ...commandsOf(program)]) {
    command.configureOutput({ writeOut() {}, writeErr() {} });
    if (command.commands.length === 0) command.action(() => void (ran = path));
  }
  await program.parseAsync(words, { from: 'user' });
  return ran;
}
