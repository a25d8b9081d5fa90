import { cached } from '../../base/collections.ts';
import type { Schema } from './schema.ts';

/**
 * Alternatives inside alternatives meet the same value with the same schema again and again, which would take
 * exponential time. Answers are remembered only while a union is being tried, so a long list costs no memory.
 */
export class UnionMemory<T> {
  readonly #answers = new Map<Schema, Map<unknown, T>>();
  #open = 0;

  answer(flat: Schema, value: unknown, work: () => T): T {
    if (this.#open > 0)
      return cached(
        cached(this.#answers, flat, () => new Map()),
        value,
        work,
      );
    if (!flat.anyOf) return work();
    this.#open++;
    const answer = work();
    this.#open--;
    this.#answers.clear();
    return answer;
  }
}
