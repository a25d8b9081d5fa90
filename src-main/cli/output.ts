import { clip } from '../base/text.ts';

/** Text from a document or an answer must not drive the terminal. */
const CONTROL = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function inert(text: string): string {
  return text.replace(CONTROL, (sign) => (sign === '\r' ? '' : '\uFFFD'));
}

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function warn(text: string, written?: () => void): void {
  process.stderr.write(`${inert(text)}\n`, written);
}

export function printJson(value: unknown): void {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = process.stdout.isTTY ? JSON.stringify(value, null, 2).replace(CONTROL, escaped) : JSON.stringify(value);
  process.stdout.write(`${json}\n`);
}

/** What a command has to say, as `value` with `--json` and else in words. */
export function report({ json }: { json?: boolean }, value: unknown, text: string): void {
  if (json) printJson(value);
  else print(text);
}

/** A name in a command that a person may copy. */
export function shellWord(name: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(name) ? name : `'${name.replaceAll("'", `'\\''`)}'`;
}

/** Columns line up, but one long cell does not push the others aside. */
export function table(heading: string[], rows: string[][]): string {
  const lines = [heading, ...rows].map((row) => row.map((cell) => clip(cell.replace(/\s+/g, ' '), 200)));
  const widths = heading.map((_, column) =>
    Math.min(
      60,
      lines.reduce((most, row) => Math.max(most, row[column]!.length), 0),
    ),
  );
  return lines
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
