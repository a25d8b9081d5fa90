// The syntax of `{{ global.name }}`. It is looked for only in what a person wrote.

const REFERENCE = /\{\{\s*global\.([\w-]+)\s*\}\}/g;

export type TextPart = string | { variable: string };

export function variablesIn(text: string): string[] {
  return [...text.matchAll(REFERENCE)].map(([, name]) => name!);
}

/** One pass, so a value that itself looks like a reference stays text. */
export function replaceVariables(text: string, valueOf: (name: string, written: string) => string): string {
  return text.replace(REFERENCE, (written, name: string) => valueOf(name, written));
}

export function splitAtVariables(text: string): TextPart[] {
  return text
    .split(REFERENCE)
    .map((piece, index) => (index % 2 === 1 ? { variable: piece } : piece))
    .filter((part) => part !== '');
}
