import { plainActionOf, type Action } from './verbs.ts';
import { isTelling, remembered, wordOf, wordSet, wordsIn, type Word } from './words.ts';

/** What a path says. */
export interface Route {
  subject: Word[];
  parents: Word[];
  /** A plain verb at the end, as in `/notes/create`. */
  verb?: Action;
  resource: string;
  endsInValue: boolean;
  isOwn: boolean;
}

const SELF = wordSet('me my myself self mine whoami');
const VALUE = /\{[^{}]*\}/g;

/** A dot or a colon also parts a resource from what is done to it: `/notes.list`, `/notes/{id}:archive`. */
const partsOf = remembered((segment) =>
  segment
    .replace(VALUE, '')
    .split(/[.:#]/)
    .map(wordsIn)
    .map((words) => ({
      first: words[0],
      nouns: words.filter((word) => isTelling(word) && !plainActionOf(word.text)),
      isOwn: words.some(({ text }) => SELF.has(text)),
    })),
);

export function routeOf(path: string): Route {
  const segments = path.replace(/\.(json|xml)$|\/$/, '').split('/');
  const parents: Word[] = [];
  let [subject, subjectAt, isOwn] = [[] as Word[], 0, false];
  let last: { word: Word; at: number } | undefined;
  segments.forEach((segment, at) => {
    for (const part of partsOf(segment)) {
      isOwn ||= part.isOwn;
      if (part.first) last = { word: part.first, at };
      if (part.nouns.length === 0) continue;
      for (const word of subject) parents.push(word);
      [subject, subjectAt] = [part.nouns, at];
    }
  });
  // `/me` is the caller's user.
  if (subject.length === 0 && last && SELF.has(last.word.text)) [subject, subjectAt] = [[wordOf('user')], last.at];
  const end = segments.at(-1)!;
  return {
    subject,
    parents,
    verb: plainActionOf(partsOf(end).at(-1)!.first?.text ?? ''),
    resource: segments
      .slice(0, subjectAt + 1)
      .join('/')
      .replace(VALUE, '{}'),
    endsInValue: end.endsWith('}'),
    isOwn,
  };
}
