import { createHash } from 'node:crypto';
import { groupBy } from '../base/collections.ts';

/** Clients add their own prefix, under a limit of 64. */
export const NAME_LENGTH = 46;

/** Capitals up to the one that starts the next word, or a word in lower case. The "s" of `URLs` starts none. */
const WORD = /[A-Z]+s(?![a-z])\d*|[A-Z]+(?=[A-Z][a-z])|[A-Z]*[a-z\d]+|[A-Z]+/g;

/** Splits at separators and changes of case: `listHTTPOrders` gives list, http, orders. */
export function wordsOf(text: string): string[] {
  const plain = /[^\0-\x7f]/.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text;
  return plain.match(WORD)?.map((word) => word.toLowerCase()) ?? [];
}

export function snakeCase(text: string): string {
  return wordsOf(text).join('_');
}

/** `name`, cut to leave room for a mark that depends on `identity` alone. */
export function marked(name: string, identity: string, length = NAME_LENGTH, digits = 6): string {
  const mark = createHash('sha256').update(identity).digest('hex').slice(0, digits);
  return `${name.slice(0, length - digits - 1).replace(/_+$/, '')}_${mark}`;
}

export interface Wish {
  name: string;
  /** What tells this one from any other, whatever else exists. */
  identity: string;
  /** How good its right to the name is, from 0. */
  claim?: number;
}

/**
 * Gives each its wished name. One that is too long, or that another wishes for with as good a claim, ends in a mark of
 * its own identity instead. Neither order nor count goes into a name, so it stays put when others come and go.
 */
export function settleNames(wishes: Wish[], length = NAME_LENGTH): string[] {
  const names = wishes.map(({ name, identity }) => (name.length > length ? marked(name, identity, length) : name));
  for (const digits of [6, 16]) {
    if (new Set(names).size === names.length) break;
    for (const holders of groupBy(names.keys(), (index) => names[index]!).values()) {
      const claimOf = (index: number): number => wishes[index]!.claim ?? 0;
      const [first, second] = holders.sort((a, b) => claimOf(b) - claimOf(a)) as [number, number?];
      if (second === undefined) continue;
      for (const index of holders.slice(claimOf(first) > claimOf(second) ? 1 : 0)) {
        names[index] = marked(wishes[index]!.name, wishes[index]!.identity, length, digits);
      }
    }
  }
  return names;
}

/** A name must start with a letter. */
export function startingWithLetter(name: string, prefix: string): string {
  return /^[a-z]/.test(name) ? name : `${prefix}_${name}`.replace(/_$/, '');
}
