import { Fault } from '../base/fault.ts';

const LONGEST_SECRET = 65_536;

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
export async function readSecretLine(what = "The API's secret"): Promise<string> {
  if (hasTerminal()) {
    const { password } = await import('@clack/prompts');
    const typed = await password({ message: what, output: process.stderr });
    if (typeof typed !== 'string') throw new Fault('No secret was given.');
    return typed;
  }
  let read = Buffer.alloc(0);
  for await (const chunk of process.stdin.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    read = Buffer.concat([read, chunk]);
    if (read.includes('\n') || read.length > LONGEST_SECRET) break;
  }
  const end = read.includes('\n') ? read.indexOf('\n') : read.length;
  if (end > LONGEST_SECRET) throw new Fault(`The secret is longer than ${LONGEST_SECRET} bytes, which is the limit.`);
  if (end + 1 < read.length && !process.stdin.readableEnded) process.stdin.unshift(read.subarray(end + 1));
  return read.toString('utf8', 0, end);
}
