import { confirm } from '@clack/prompts';

/** With no terminal there is nobody to agree. */
export async function agrees(message: string): Promise<boolean> {
  return Boolean(process.stdin.isTTY) && (await confirm({ message, initialValue: false })) === true;
}
