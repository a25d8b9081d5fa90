/** What a row is found by, in lower case. */
export interface Searchable {
  name: string;
  /** What the row says in words, such as its summary. */
  note: string;
  all: string;
}

const BY_NAME = 0;
const ELSEWHERE = 2 ** 16;

export function wordsOf(search: string): string[] {
  return search.toLowerCase().match(/\S+/g) ?? [];
}

/**
 * The places of those that hold every word. First is the one that the search names. Then come those whose note holds
 * every word, shortest first, as it says least besides. The rest keep their order.
 */
export function findAmong(entries: Searchable[], words: string[]): number[] {
  const ranked: number[] = [];
  entries.forEach(({ name, note, all }, place) => {
    if (!words.every((word) => all.includes(word))) return;
    const isInNote = words.every((word) => note.includes(word));
    const rank = name === words[0] ? BY_NAME : isInNote ? Math.min(note.length, ELSEWHERE) : ELSEWHERE;
    ranked.push(rank * entries.length + place);
  });
  // One number for each, as a typed array sorts 20,000 of them between two keys.
  return Array.from(Float64Array.from(ranked).sort(), (each) => each % entries.length);
}
