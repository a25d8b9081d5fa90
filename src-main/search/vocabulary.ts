import { distance } from 'fastest-levenshtein';
import { cached } from '../base/collections.ts';
import type { Profile } from './profile.ts';
import { TERM } from './weights.ts';

interface Entry {
  tools: number[];
  /** For each of those tools, the weight of the place that has the word. */
  places: number[];
  rarity?: number;
}

/** The words of a set of tools: which tools have each, and how much it tells. */
export class Vocabulary {
  readonly #entries = new Map<string, Entry>();
  /** For two or three initials, how many titles have each run of words that they could stand for. */
  readonly #initials = new Map<string, Map<string, number>>();
  #size = 0;

  /** Tools are numbered in the order in which they are added. All are added before any is looked for. */
  add({ weights, title }: Profile): void {
    for (const [stem, weight] of weights) {
      const entry = cached(this.#entries, stem, () => ({ tools: [], places: [] }));
      entry.tools.push(this.#size);
      entry.places.push(weight);
    }
    for (const length of [2, 3]) {
      for (let start = 0; start + length <= title.length; start++) {
        const run = title.slice(start, start + length);
        const counts = cached(this.#initials, run.map((stem) => stem[0]).join(''), () => new Map());
        counts.set(run.join(' '), (counts.get(run.join(' ')) ?? 0) + 1);
      }
    }
    this.#size++;
  }

  has(stem: string): boolean {
    return this.#entries.has(stem);
  }

  toolsWith(stem: string): Entry {
    return this.#entries.get(stem) ?? { tools: [], places: [] };
  }

  /** From 1 for a word that one tool has, down to a floor for one that all have. */
  rarity(stem: string): number {
    const entry = this.toolsWith(stem);
    if (entry.rarity !== undefined) return entry.rarity;
    const weight = entry.places.reduce((sum, place) => sum + place, 0);
    const commonness = Math.log(Math.max(1, weight)) / Math.log(this.#size + 1);
    return (entry.rarity = 1 - (1 - TERM.commonest) * commonness);
  }

  /** The stems that the titles most often have with these initials. */
  spelledOut(initials: string): string[] | undefined {
    const [best] = [...(this.#initials.get(initials) ?? [])].sort(([, a], [, b]) => b - a);
    return best && best[1] > 1 ? best[0].split(' ') : undefined;
  }

  /** Stems that start alike, where stemming stops short: `subscrib` and `subscript`, `assign` and `assigne`. */
  relatives(stem: string): string[] {
    if (stem.length < 5) return [];
    const start = stem.slice(0, Math.max(5, stem.length - 1));
    const isRelative = (known: string): boolean => known.length <= stem.length + 3 && known.startsWith(start);
    return [...this.#entries.keys()].filter((known) => known !== stem && isRelative(known)).slice(0, 5);
  }

  /** Stems that a word which no tool has may be a slip for, or the start of. */
  near(stem: string): string[] {
    if (stem.length < 4) return [];
    const slips = stem.length > 7 ? 2 : 1;
    const isNear = (known: string): boolean =>
      known[0] === stem[0] &&
      (known.startsWith(stem) ||
        (stem.length > 4 && Math.abs(known.length - stem.length) <= slips && distance(known, stem) <= slips));
    return [...this.#entries.keys()].filter(isNear).slice(0, 5);
  }
}
