import { snakeCase } from './names.ts';

export type Vagueness = 'missing' | 'vague';

const FILLERS = new Set(['a', 'an', 'the', 'of', 'by', 'for', 'this', 'api', 'endpoint', 'operation', 'todo', 'tbd']);

/** A description is vague if it is very short and adds no word to the tool's name. */
export function vaguenessOf(tool: {
  name: string;
  description: string;
  method: string;
  path: string;
}): Vagueness | undefined {
  const description = tool.description.trim();
  // This is what stands in where a source says nothing.
  if (description === '' || description === `${tool.method} ${tool.path}`) return 'missing';
  if (description.length > 60) return undefined;
  const known = new Set(snakeCase(tool.name).split('_'));
  const words = description.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.every((word) => known.has(word) || FILLERS.has(word)) ? 'vague' : undefined;
}
