import { synonymsOf } from './synonyms.ts';
import {
  ACTING,
  CREATING,
  IDIOMS,
  intentOf,
  plainActionOf,
  READING,
  UNDOING,
  undoneBy,
  UNSTATED,
  type Intent,
} from './verbs.ts';
import type { Vocabulary } from './vocabulary.ts';
import { LIKENESS, TERM } from './weights.ts';
import {
  DETERMINERS,
  isPlural,
  isTelling,
  objectOf,
  PREPOSITIONS,
  wordOf,
  wordSet,
  wordsIn,
  type Word,
} from './words.ts';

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

export interface Query {
  intent: Intent;
  terms: Term[];
  verb?: Word;
  /** The thing that is asked for: "labels" in "show the labels of an issue". */
  object?: Word;
  /** Where the object is or goes: "issue" there. */
  places: Word[];
  /** Absent where the query does not tell. */
  wantsMany?: boolean;
  /** It is about the caller. */
  isOwn: boolean;
}

const LONGEST_QUERY = 500;
const MOST_WORDS = 24;
const QUESTIONS = wordSet('what which who whose when where how why is are does do did has have');
const PERSONS = wordSet('someone somebody everyone everybody anyone who');
const ALSO_NOUNS = wordSet(`
  open new build log file issue order report post book store record release run pull draft request charge schedule
  transfer refund test call rate review tag label comment email message flag`);
/** Such a word mostly stands for a filter, which a list has without saying so. */
const STATE = /^(open|recent|latest|newest|last|past|active|current|overdue|available|un(read|paid)|\w{3,}(ed|ing))$/;
/** These ask for one thing as a whole, whatever the document calls that. */
const WHOLE = wordSet('detail info information');

export function readQuery(text: string, vocabulary: Vocabulary): Query {
  const typed = text.slice(0, LONGEST_QUERY).trim();
  const spaced = typed.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ').toLowerCase();
  const words = wordsIn(IDIOMS.reduce((said, [idiom, word]) => said.replace(idiom, word), spaced)).slice(0, MOST_WORDS);
  const { intent, verb } = verbOf(words);
  const rest = verb ? words.slice(1) : words;
  const object =
    PERSONS.has(rest[0]?.text ?? '') && rest.length > 2 && PREPOSITIONS.has(rest[1]!.text)
      ? rest[0]
      : objectOf(rest.filter(({ singular }) => !WHOLE.has(singular)));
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
    const isPlain = (word === verb || index < 3) && plainActionOf(word.text) && word !== object;
    const isWeak = isPlain || (PERSONS.has(word.text) && word !== object) || WHOLE.has(word.singular);
    const role = isWeak
      ? TERM.weak
      : word === verb
        ? TERM.verb
        : word === object
          ? TERM.object
          : STATE.test(word.text)
            ? TERM.state
            : 1;
    return [{ word, wordings: known, weight: rarity * role }];
  });
  const asksWhole = words.some(({ singular }) => WHOLE.has(singular));
  return {
    intent,
    terms,
    verb,
    object,
    places: object
      ? rest
          .slice(rest.indexOf(object))
          .filter((_, index, after) => after.slice(0, index).some(({ text }) => PREPOSITIONS.has(text)))
      : [],
    wantsMany: manyOf(words, verb, object, asksWhole),
    isOwn: words.some(({ text }) => /^(my|me|mine|myself|i)$/.test(text)),
  };
}

function verbOf([first, second, ...rest]: Word[]): { intent: Intent; verb?: Word } {
  if (!first) return { intent: UNSTATED };
  if (QUESTIONS.has(first.text)) return { intent: READING };
  const takesObject = second !== undefined && DETERMINERS.has(second.text);
  if (second?.text === 'a' && rest[0]?.text === 'new' && intentOf(first.text)?.read !== 1)
    return { intent: CREATING, verb: first };
  const known = intentOf(first.text);
  if (known) {
    // In "open issues" and "build log" the first word is more likely no verb.
    const last = objectOf([second, ...rest].filter((word) => word !== undefined));
    const isNounPhrase =
      !second || second.text === 'of' || (last && (isPlural(last) || /^(log|history|status)$/.test(last.text)));
    if (takesObject || !ALSO_NOUNS.has(first.text) || !isNounPhrase) return { intent: known, verb: first };
    return { intent: UNSTATED };
  }
  if (undoneBy(first.text)) return { intent: UNDOING, verb: first };
  const isBare = isTelling(first) && !isPlural(first);
  const takesPlace = second !== undefined && /^(on|to)$/.test(second.text);
  return isBare && (takesObject || takesPlace) ? { intent: ACTING, verb: first } : { intent: UNSTATED };
}

function manyOf(
  words: Word[],
  verb: Word | undefined,
  object: Word | undefined,
  asksWhole: boolean,
): boolean | undefined {
  if (verb && /^(list|search|find|browse)$/.test(verb.text)) return true;
  if (words.some(({ text }) => /^(all|every|who|history)$/.test(text))) return true;
  if (asksWhole) return false;
  return object && isPlural(object);
}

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
