import { clip } from '../../base/text.ts';
import type { Schema } from '../../tools/schema/schema.ts';
import type { Node } from '../node.ts';
import type { Conversion } from './converter.ts';

/** Syntax of other languages that JavaScript would accept with another meaning, or could be repaired into one. */
const FOREIGN = /\[:\^?[a-z]+:\]|&&/;

/** The pattern as clients can compile it (JavaScript, with the `u` flag), if that keeps its meaning. */
export function portablePattern(written: string): string | undefined {
  // Slashes around a pattern are JavaScript's quotes for it, but may also be meant: nobody can tell.
  if (FOREIGN.test(written) || /^\/.*\/[gimsuy]*$/s.test(written)) return undefined;
  const unescaped = written.replace(/\\([^])/g, (escape, character: string) =>
    /[A-Za-z\d^$\\.*+?()[\]{}|/]/.test(character) ? escape : character === '-' ? '\\x2d' : character,
  );
  return [written, unescaped].find((pattern) => {
    try {
      return new RegExp(pattern, 'u');
    } catch {
      return false;
    }
  });
}

export function addPattern(schema: Schema, node: Node, { repaired }: Conversion): void {
  const written = node.value as string;
  const pattern = portablePattern(written);
  if (pattern !== undefined) {
    if (pattern !== '') schema.pattern = pattern;
    return;
  }
  repaired(node, `The pattern ${clip(written, 80)} is not a JavaScript pattern. It is described, and not enforced.`);
  const described = node.parent?.at('description').text?.trim();
  schema.description = [described, `Pattern: ${written}`].filter(Boolean).join('\n');
}
