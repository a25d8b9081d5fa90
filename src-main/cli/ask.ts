import { Fault } from '../base/fault.ts';

function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Goes on only with a person's yes. `outcome` says what did not happen, such as "Nothing was stored". */
export async function confirmOrFail(question: string, outcome: string): Promise<void> {
  if (!hasTerminal()) throw new Fault(`${outcome}, as there is no terminal to ask on. Add --yes to go ahead.`);
  const { confirm } = await import('@clack/prompts');
  if ((await confirm({ message: question, initialValue: false, output: process.stderr })) !== true)
    throw new Fault(`${outcome}.`);
}

/** One line of standard input, unseen where it is typed. What follows the line stays unread. */
export async function readSecretLine(): Promise<string> {
  if (hasTerminal()) {
    const { password } = await import('@clack/prompts');
    const typed = await password({ message: "The API's secret", output: process.stderr });
    if (typeof typed !== 'string') throw new Fault('No secret was given.');
    return typed;
  }
  let read = Buffer.alloc(0);
  for await (const chunk of process.stdin.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    read = Buffer.concat([read, chunk]);
    if (read.includes('\n') || read.length > 65_536) break;
  }
  const end = read.includes('\n') ? read.indexOf('\n') : read.length;
  if (end + 1 < read.length && !process.stdin.readableEnded) process.stdin.unshift(read.subarray(end + 1));
  return read.toString('utf8', 0, end);
}
