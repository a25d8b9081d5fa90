/** What a row is found by, in lower case. */
export interface Searchable {
  name: string;
  /** What the row says in words, such as its summary. */
  note: string;
  all: string;
}

const BY_NAME = 0;
const ELSEWHERE = 500;

export function wordsOf(search: string): string[] {
  return search.toLowerCase().match(/\S+/g) ?? [];
}

/**
 * The places of those that hold every word. First is the one that the search names. Then come those whose note holds
 * every word, shortest first, as it says least besides. The rest keep their order.
 */
export function findAmong(entries: Searchable[], words: string[]): number[] {
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  // A pile for each rank, as sorting 20,000 rows would be felt between two keys.
  const piles: number[][] = [];
  entries.forEach(({ name, note, all }, place) => {
    if (!holdsAll(all)) return;
    const rank = name === words[0] ? BY_NAME : holdsAll(note) ? Math.min(note.length, ELSEWHERE) : ELSEWHERE;
    (piles[rank] ??= []).push(place);
  });
  return piles.flat();
}
