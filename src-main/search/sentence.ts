import { ACTING, CREATING, IDIOMS, intentOf, READING, UNDOING, undoneBy, UNSTATED, type Intent } from './verbs.ts';
import { DETERMINERS, isPlural, isTelling, objectOf, PREPOSITIONS, wordSet, wordsIn, type Word } from './words.ts';

/** What a query's grammar tells, whichever tools there are. */
export interface Sentence {
  words: Word[];
  intent: Intent;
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

const MOST_WORDS = 24;
const QUESTIONS = wordSet('what which who whose when where how why is are does do did has have');
export const PERSONS = wordSet('someone somebody everyone everybody anyone who');
const ALSO_NOUNS = wordSet(`
  open new build log file issue order report post book store record release run pull draft request charge schedule
  transfer refund test call rate review tag label comment email message flag`);
/** These are verbs wherever they stand. */
const SURE_VERBS = wordSet(
  'create add insert update edit modify rename delete remove destroy cancel revoke enable disable',
);
/** These ask for one thing as a whole, whatever the document calls that. */
export const WHOLE = wordSet('detail info information');

export function readSentence(typed: string): Sentence {
  // What is in quotes is a value for an argument, such as a title.
  const unquoted = typed.replace(/(?<=\s)("[^"]*"|'[^']*')(?!\w)/g, '');
  const spaced = unquoted
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .trim();
  const plain = IDIOMS.reduce((said, [idiom, word]) => said.replace(idiom, word), spaced);
  const words = withVerbFirst(wordsIn(plain).slice(0, MOST_WORDS));
  const { intent, verb } = verbOf(words);
  const rest = verb ? words.slice(1) : words;
  const isAboutPerson = rest.length > 2 && PERSONS.has(rest[0]!.text) && PREPOSITIONS.has(rest[1]!.text);
  const object = isAboutPerson ? rest[0] : objectOf(rest.filter(({ singular }) => !WHOLE.has(singular)));
  const after = object ? rest.slice(rest.indexOf(object)) : [];
  const preposition = after.findIndex(({ text }) => PREPOSITIONS.has(text));
  return {
    words,
    intent,
    verb,
    object,
    places: preposition < 0 ? [] : after.slice(preposition + 1),
    wantsMany: manyOf(words, verb, object),
    isOwn: words.some(({ text }) => /^(my|me|mine|myself|i)$/.test(text)),
  };
}

/** Agents also write "dataset rename", and "the user has left, so remove them". */
function withVerbFirst(words: Word[]): Word[] {
  if (verbOf(words).intent !== UNSTATED) return words;
  const at = words.findIndex(({ text }, index) => {
    if (index === 0 || !intentOf(text)) return false;
    const [before, after] = [words[index - 1]!.text, words[index + 1]?.text ?? ''];
    if (DETERMINERS.has(before) || words.slice(0, index).some((word) => /^(that|which|who)$/.test(word.text)))
      return false;
    return DETERMINERS.has(after) || before.endsWith('ly') || SURE_VERBS.has(text);
  });
  if (at < 0) return words;
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  // With no object of its own after it, the verb's object is what stood before it.
  const hasObject = DETERMINERS.has(after[0]?.text ?? '') || before.at(-1)!.text.endsWith('ly');
  return [words[at]!, ...(hasObject ? [...after, ...before] : [...before, ...after])];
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

function manyOf(words: Word[], verb: Word | undefined, object: Word | undefined): boolean | undefined {
  if (verb && /^(list|search|find|browse)$/.test(verb.text)) return true;
  if (words.some(({ text }) => /^(all|every|who|history)$/.test(text))) return true;
  if (words.some(({ singular }) => WHOLE.has(singular))) return false;
  return object && isPlural(object);
}
