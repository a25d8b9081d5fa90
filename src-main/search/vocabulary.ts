import { distance } from 'fastest-levenshtein';
import type { Note } from './profile.ts';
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
  readonly #titles: string[][] = [];
  #size = 0;

  /** Tools are numbered in the order in which they are begun. All are noted before any is looked for. */
  beginTool(): void {
    this.#size++;
  }

  /** For the tool that was begun last. A word counts by the best place that has it. */
  readonly note: Note = (words, weight) => {
    const tool = this.#size - 1;
    for (const { stem } of words) {
      let entry = this.#entries.get(stem);
      if (!entry) this.#entries.set(stem, (entry = { tools: [], places: [] }));
      const { tools, places } = entry;
      const last = tools.length - 1;
      if (last >= 0 && tools[last] === tool) places[last] = Math.max(places[last]!, weight);
      else {
        tools.push(tool);
        places.push(weight);
      }
    }
  };

  noteTitle(stems: string[]): void {
    this.#titles.push(stems);
  }

  has(stem: string): boolean {
    return this.#entries.has(stem);
  }

  toolsWith(stem: string): Entry {
    return this.#entries.get(stem) ?? { tools: [], places: [] };
  }

  /** For each tool by its number, the weight of the place that has the word, or 0. */
  placesOf(stem: string): Float64Array {
    const all = new Float64Array(this.#size);
    const { tools, places } = this.toolsWith(stem);
    tools.forEach((tool, index) => (all[tool] = places[index]!));
    return all;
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
    if (initials.length < 2 || initials.length > 3) return undefined;
    const counts = new Map<string, number>();
    for (const title of this.#titles) {
      for (let start = 0; start + initials.length <= title.length; start++) {
        if (title[start]![0] !== initials[0]) continue;
        const run = title.slice(start, start + initials.length);
        if (run.every((stem, at) => stem[0] === initials[at]))
          counts.set(run.join(' '), (counts.get(run.join(' ')) ?? 0) + 1);
      }
    }
    const [best] = [...counts].sort(([, a], [, b]) => b - a);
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
