import { PERSONS, readSentence, WHOLE, type Sentence } from './sentence.ts';
import { synonymsOf } from './synonyms.ts';
import { plainActionOf, undoneBy } from './verbs.ts';
import type { Vocabulary } from './vocabulary.ts';
import { LIKENESS, TERM } from './weights.ts';
import { isTelling, wordOf, type Word } from './words.ts';

/** One way in which a document may say a term: all of these stems together. */
export interface Wording {
  stems: string[];
  weight: number;
}

/** A word of the query that tools are matched by. */
export interface Term {
  word: Word;
  wordings: Wording[];
  /** How much it counts among the query's terms. */
  weight: number;
}

export interface Query extends Sentence {
  terms: Term[];
}

const LONGEST_QUERY = 500;
/** Such a word mostly stands for a filter, which a list has without saying so. */
const STATE = /^(open|recent|latest|newest|last|past|active|current|overdue|available|un(read|paid)|\w{3,}(ed|ing))$/;

/** Puts a query into the words that the tools have. */
export function readQuery(text: string, vocabulary: Vocabulary): Query {
  const typed = text.slice(0, LONGEST_QUERY).trim();
  const sentence = readSentence(typed);
  const { words, verb, object, intent } = sentence;
  const capitals = new Set(typed.match(/\b[A-Z]{2,3}(?=s?\b)/g)?.map((letters) => letters.toLowerCase()));

  const terms = words.flatMap((word, index): Term[] => {
    if (!isTelling(word) && !PERSONS.has(word.text)) return [];
    const wordings = wordingsOf(words, index, vocabulary, capitals.has(word.singular));
    const undone = word === verb && undoneBy(word.text);
    if (undone) wordings.push({ stems: [wordOf(undone).stem], weight: LIKENESS.undone });
    if (word === object && intent.delete === 1) wordings.push({ stems: [wordOf(`un${word.text}`).stem], weight: 1 });
    const known = wordings.filter(({ stems }) => stems.every((stem) => vocabulary.has(stem)));
    if (known.length === 0) return [];
    const [{ stems }] = known as [Wording];
    const rarity = Math.max(...stems.map((stem) => vocabulary.rarity(stem)));
    return [{ word, wordings: known, weight: rarity * roleOf(word, sentence) }];
  });
  return { ...sentence, terms };
}

function roleOf(word: Word, { words, verb, object }: Sentence): number {
  if (word === object) return TERM.object;
  const isPlainVerb = words.indexOf(word) < 3 && plainActionOf(word.text);
  if (isPlainVerb || PERSONS.has(word.text) || WHOLE.has(word.singular)) return TERM.weak;
  if (word === verb) return TERM.verb;
  return STATE.test(word.text) ? TERM.state : 1;
}

/** The word itself, its compounds and parts, its synonyms and relatives, and where all that fails, a guess. */
function wordingsOf(words: Word[], index: number, vocabulary: Vocabulary, isInCapitals: boolean): Wording[] {
  const word = words[index]!;
  const phrases = [2, 3]
    .flatMap((length) => [0, 1, 2].slice(0, length).map((back) => words.slice(index - back, index - back + length)))
    .filter((phrase) => phrase.length > 1 && phrase.includes(word));
  const wordings: Wording[] = [
    { stems: [word.stem], weight: 1 },
    ...phrases.map((phrase) => ({ stems: [wordOf(phrase.map(({ text }) => text).join('')).stem], weight: 1 })),
    ...[[word], ...phrases].flatMap(synonymsOf).map(({ words: others, weight }) => ({
      stems: others.map(({ stem }) => stem),
      weight,
    })),
  ];
  for (let at = 3; at <= word.text.length - 3; at++) {
    wordings.push({
      stems: [word.text.slice(0, at), word.text.slice(at)].map((part) => wordOf(part).stem),
      weight: LIKENESS.parts,
    });
  }
  const isUnknown = !wordings.some(({ stems }) => stems.every((stem) => vocabulary.has(stem)));
  const spelledOut = (isUnknown || isInCapitals) && vocabulary.spelledOut(word.singular);
  if (spelledOut) wordings.push({ stems: spelledOut, weight: isUnknown ? LIKENESS.initials : LIKENESS.guessed });
  wordings.push(...vocabulary.relatives(word.stem).map((stem) => ({ stems: [stem], weight: LIKENESS.relative })));
  if (isUnknown)
    wordings.push(...vocabulary.near(word.stem).map((stem) => ({ stems: [stem], weight: LIKENESS.guessed })));
  return wordings;
}
