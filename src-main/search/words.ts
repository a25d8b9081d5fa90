import { stem } from 'porter2';
import { wordsOf } from '../tools/names.ts';

export interface Word {
  /** In lower case. */
  text: string;
  /** What its forms share: `deploy`, `deploys` and `deployment` have one. */
  stem: string;
  singular: string;
}

export const wordSet = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** After one of these, the words tell where or how, and no longer what. */
export const PREPOSITIONS = wordSet(`
  of in on at to for from with by into onto about between under over as via within inside behind across per that than
  containing using named called where and or`);

export const DETERMINERS = wordSet(`
  a an the this these those some any each every another my our your their his her its it them me us someone somebody
  something two`);

const FILLERS = wordSet(`
  is are was were be been being am do does did has have had can could should would will may might must i we you he she
  they what which who whom whose when how why there here s t not no if so please just also then but up out off down
  back given specified specific particular existing single one all api json rest`);

const IRREGULAR = new Map(
  Object.entries({ people: 'person', children: 'child', indices: 'index', statuses: 'status', aliases: 'alias' }),
);

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
const LONGEST_WORD = 100;
const MOST_REMEMBERED = 50_000;

/** `read`, done once for each text. What it gives is shared, and must not be changed. */
export function remembered<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    if (known.size === MOST_REMEMBERED) known.clear();
    known.set(text, (value = read(text)));
    return value;
  };
}

const knownWord = remembered(wordOf);
const wordsOfChunk = remembered((chunk) => split(chunk.slice(0, LONGEST_WORD)).map((text) => knownWord(text)));

/** The words of prose, a name or a path, in any script. */
export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  // The plain pattern is several times as quick.
  const chunks = /[^\0-\x7f]/.test(text) ? /[\p{L}\p{M}\p{N}]+/gu : /[A-Za-z\d]+/g;
  for (const chunk of text.match(chunks) ?? []) for (const word of wordsOfChunk(chunk)) words.push(word);
  return words;
}

function split(chunk: string): string[] {
  if (!/[^\p{Script=Latin}\p{M}\d]/u.test(chunk)) return wordsOf(chunk);
  const text = chunk.toLowerCase();
  if (!UNSPACED.test(text)) return [text];
  // Each pair of signs stands for a word, which needs no dictionary.
  return (text.match(/[a-z\d]+|[^a-z\d]+/g) ?? []).flatMap((run) =>
    run.length > 2 && UNSPACED.test(run) ? [...run.slice(1)].map((_, index) => run.slice(index, index + 2)) : run,
  );
}

export function wordOf(text: string): Word {
  const singular = IRREGULAR.get(text) ?? singularOf(text);
  // British and American spellings meet in the stem.
  const spelled = singular.replace(/(?<=\w{3})is(e|ed|ing|ation)$/, 'iz$1').replace(/(?<=\w{3})our(?=$|ite|ed)/, 'or');
  return { text, singular, stem: /^[a-z]+$/.test(spelled) ? stem(spelled) : spelled };
}

function singularOf(text: string): string {
  if (text.length < 3 || /(ss|us|sis|^dns|^sms|^tls|^has|^was|^its|^this|^does|^news|^alias)$/.test(text)) return text;
  return text.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|sh|[^a]ch|x)es$|s$/, '');
}

export function isPlural({ text, singular }: Word): boolean {
  return text !== singular;
}

/** Whether a word tells one tool from another. Versions, such as `v2`, do not. */
export function isTelling({ text }: Word): boolean {
  return !FILLERS.has(text) && !PREPOSITIONS.has(text) && !DETERMINERS.has(text) && !/^v?\d+$/.test(text);
}

/** What a phrase is about. In English that ends its first run of nouns: "comments" in "issue comments of a user". */
export function objectOf(words: Word[]): Word | undefined {
  let object: Word | undefined;
  for (const word of words) {
    if (isTelling(word)) object = word;
    else if (object && word.text !== 's' && !/\d/.test(word.text)) break;
    if (word === object && isPlural(word)) break;
  }
  return object;
}
