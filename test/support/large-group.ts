import { Library } from '../../src-main/library/store.ts';
import { listTools } from '../../src-main/library/tools.ts';
import { documentOf } from './documents.ts';

/** Enough tools for an import to write many objects. */
export const SIZE = 600;
export const large = (summary = '') =>
  documentOf(Object.fromEntries(Array.from({ length: SIZE }, (_, index) => [`GET /things/${index}`, { summary }])));

/** How many tools each group has, read from every object. */
export function sizesIn(home) {
  const sizes = {};
  for (const { group } of listTools(new Library(home))) sizes[group] = (sizes[group] ?? 0) + 1;
  return sizes;
}
