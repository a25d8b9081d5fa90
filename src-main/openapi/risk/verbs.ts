// Finds the verbs that say what an operation does, and tells them from nouns that look the same.
import { wordsOf } from '../../tools/names.ts';
import {
  ACTIONS_IN_PATHS,
  CHANGING,
  COLLECTIONS,
  DELETING,
  OFTEN_NOUNS,
  READING,
  SETTING,
  THINGS_ABOUT,
} from './words.ts';

export interface Subject {
  method: string;
  path: string;
  operationId?: string;
  /** Never raises the risk alone, but settles whether a word of the path or the id is a verb. */
  summary: string;
}

/** Words that stand before a verb without changing what it does. */
const MODIFIERS = new Set(['batch', 'bulk', 'force', 'hard', 'soft', 'mass', 'multi', 'permanently', 'do']);

const isWriting = (word = ''): boolean => DELETING.has(word) || CHANGING.has(word) || OFTEN_NOUNS.has(word);
const isSure = (word = ''): boolean => isWriting(word) && !OFTEN_NOUNS.has(word);

/** The verbs of the path and the operationId that write. `methodReads` says that the method suggests a read. */
export function verbsOf(subject: Subject, methodReads: boolean): string[] {
  const { method, path, operationId = '', summary } = subject;
  const [route = '', ...selectors] = path.split(/[?#&]/);
  const segments = route
    .split('/')
    .map((segment) => segment.replace(/\{[^}]*\}|\(.*\)|\.(json|xml|php|aspx?|do|cgi|html?)$/g, ''))
    .filter((segment) => /[a-z]/i.test(segment));
  // Generators put the method into the id, where it says nothing of its own.
  const id = operationId.replace(/^(GET|POST|PUT|PATCH)_(?=[A-Z])|_?Using(GET|POST|PUT|PATCH)(_\d+)?$/, '');
  const inId = verbOfId(id, wordsOf(route), method.toLowerCase(), methodReads);
  const opening = /^[a-z]+/i.exec(summary)?.[0].toLowerCase() ?? '';
  const saysRead = methodReads && (READING.has(inId ?? '') || READING.has(opening));
  const leansToRead = saysRead || (methodReads && /^get(?![a-z])/.test(id.replace(/^G/, 'g')));

  const verbs = isSure(inId) || (isWriting(inId) && !saysRead) ? [inId!] : [];
  const [, collection = ''] = /^(?:\/(?:api|v?[\d.]+))*\/(\w+)\/\{[^{}]+\}\/?$/.exec(route) ?? [];
  if (!COLLECTIONS.has(collection)) {
    verbs.push(...verbsOfPath(segments, saysRead, leansToRead, !methodReads && inId !== undefined));
  }
  for (const selector of selectors) {
    // What a path calls its action is a verb, also one that is in no list here.
    const action = /^(?:action|op|operation|cmd|command|method|x-amz-target)=(.+)/i.exec(selector)?.[1] ?? '';
    const words = phraseOf(action.split('.').at(-1)!);
    if (isWriting(words[0]) || (words.length > 1 && !READING.has(words[0]!) && !saysRead)) verbs.push(words[0]!);
  }
  // `/stopscans` with the summary "Stop all scans". `/removed-users` and `/updates` are still things.
  const confirmed = opening.replace(/s$/, '');
  const begins = (text = ''): boolean => {
    const [word = ''] = phraseOf(text);
    return word.startsWith(confirmed) && !/^e?[ds]$/.test(word.slice(confirmed.length));
  };
  const counts = saysRead ? isSure(confirmed) : isWriting(confirmed);
  if (counts && (begins(id) || begins(segments.at(-1)))) verbs.push(confirmed);
  return verbs;
}

function phraseOf(text: string): string[] {
  const words = wordsOf(text).flatMap(
    (word) => /^(delete|remove|destroy|create)((?![dsr]|able)[a-z]{3,})$/.exec(word)?.slice(1) ?? word,
  );
  return MODIFIERS.has(words[0] ?? '') && words.length > 1 ? words.slice(1) : words;
}

/** A verb and what follows it, where together they name a thing: `delete-status`, `add-ons`. */
function isNounPhrase([first, ...rest]: string[]): boolean {
  if (rest.length === 0) return false;
  if (first === 'add' && /^(ons?|ins?)$/.test(rest[0]!)) return true;
  return THINGS_ABOUT.has(rest.at(-1)!) || READING.has(rest.at(-1)!) || /^(on|after|at)$/.test(rest[0]!);
}

/** The verb that says what the operation does: `delete` in `users.delete`, `get` in `getDeleteStatus`. */
function verbOfId(id: string, inPath: string[], method: string, methodReads: boolean): string | undefined {
  const words = wordsOf(id);
  const spellsRoute =
    words.length > 1 && words.every((word) => word === method || word === 'by' || inPath.includes(word));
  if (spellsRoute && [words[0], words.at(-1)].includes(method) && !isWriting(words[0])) return undefined;

  // In `UpdateRuns_List` and `deleteMarkers.get`, all but the last section name a resource.
  const sections = id.split(/[a-z][A-Z]|_[A-Z]/.test(id) ? /[./:_]/ : /[./:]/).map(phraseOf);
  const leading = sections.findLast(([first = '']) => READING.has(first) || isWriting(first));
  if (methodReads && leading && isNounPhrase(leading) && sections.some((section) => section.join() === 'get'))
    return 'get';
  if (leading && (leading === sections.at(-1) || READING.has(leading[0]!))) return leadingVerb(leading, methodReads);

  const last = sections.at(-1) ?? [];
  if (methodReads && last.includes('get')) return 'get';
  const closes = (word: string, at: number): boolean =>
    at === last.length - 1 && ACTIONS_IN_PATHS.has(word) && inPath.includes(word);
  const index = last.findIndex((word, at) => READING.has(word) || isSure(word) || closes(word, at));
  if (index < 0) return undefined;
  return READING.has(last[index]!) || !isNounPhrase(last.slice(index)) ? last[index] : undefined;
}

/** `findAndDelete` deletes, and `getOrCreate` creates. `update_runs_list` lists, where the method agrees. */
function leadingVerb(words: string[], methodReads: boolean): string {
  const [first = ''] = words;
  const joined = words.filter((word, index) => /^(and|or)$/.test(words[index - 1] ?? '') && isSure(word));
  const second =
    joined.find((word) => DELETING.has(word)) ?? (READING.has(first) && words[2] === joined[0] ? joined[0] : undefined);
  if (second) return second;
  // In `cancel_reasons_list`, the last word is the verb of a collection.
  const isListed = READING.has(words.at(-1)!) && (!isSure(first) || /[^s]s$/.test(words.at(-2) ?? ''));
  const isThing =
    first === 'add'
      ? /^(ons?|ins?)$/.test(words[1] ?? '')
      : !isSure(first) && !SETTING.has(first) && isNounPhrase(words);
  return methodReads && words.length > 1 && (isListed || isThing) ? 'get' : first;
}

/** Only the last fixed segment can name the action: in `/delete/{id}/status`, the rest leads to a thing. */
function verbsOfPath(segments: string[], saysRead: boolean, leansToRead: boolean, idDecides: boolean): string[] {
  const segment = segments.at(-1) ?? '';
  const words = phraseOf(segment.split(/[.:]/).findLast((section) => /[a-z]/i.test(section)) ?? '');
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (READING.has(first)) return [];
  // A path in camel case names a procedure, so its first word is a verb.
  if (/^[a-z]+[A-Z]/.test(segment) && SETTING.has(first) && !leansToRead) return [first];
  if (!isNounPhrase(words)) {
    if (isSure(first)) return words.length > 1 && saysRead ? [] : [first];
    if (isSure(last)) return saysRead || /^(to|for|on|auto|after|before|can)$/.test(words.at(-2) ?? '') ? [] : [last];
    // `deploy_keys` and `update-runs` are collections.
    const isAction =
      (ACTIONS_IN_PATHS.has(first) || (isWriting(first) && segment.includes(':'))) &&
      (DELETING.has(first) || !/[^s]s$/.test(last));
    if (isAction && !leansToRead) return [first];
  }
  // `/delete/user` and `/users/remove/all`: a sure verb, and then what it acts on.
  const [verb, ...more] = wordsOf(segments.at(-2) ?? '');
  const actsOnLast = isSure(verb) && more.length === 0 && !isNounPhrase([verb!, ...words]) && !isWriting(first);
  return actsOnLast && !saysRead && !idDecides ? [verb!] : [];
}
