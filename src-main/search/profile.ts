import { unique } from '../base/collections.ts';
import { firstSentence, plainText } from '../base/prose.ts';
import type { Tool } from '../tools/model.ts';
import { routeOf, type Route } from './route.ts';
import { plainActionOf, undoneBy, type Action } from './verbs.ts';
import { PLACE } from './weights.ts';
import { isPlural, isTelling, objectOf, wordSet, wordsIn, type Word } from './words.ts';

/** What a search needs to know about a tool. Words are held as stems. */
export interface Profile {
  action: Action;
  /** The words of its title, name and path as they are written, in the singular. */
  forms: string[];
  /** Its summary, or else its name. */
  title: string[];
  /** What the title says that it acts on: "comment" in "Create an issue comment for a user". */
  object?: string;
  /** The last part of its path that names something. */
  subject: string[];
  /** The rest of its path. */
  parents: string[];
  /** Its path, down to the subject. */
  resource: string;
  /** How many values its path takes. */
  depth: number;
  isMany: boolean;
  /** It is about the caller. */
  isOwn: boolean;
}

const TITLE_WORDS = 6;
const METHODS = wordSet('post put head using');
const OWN_TITLE = /\b(authenticated|current|logged.in|signed.in|authorized) (user|account|member)|\b(my|your)\b/i;

const stemsOf = (words: Word[]): string[] => unique(words.map(({ stem }) => stem));

/** Hears the words that a tool has in one place, and how much that place counts. */
export type Note = (words: Word[], weight: number) => void;

export function profileOf(tool: Tool, note: Note): Profile {
  const { method, path } = tool.request;
  const name = wordsIn(tool.operationId ?? tool.name).filter(({ text }) => !METHODS.has(text));
  const summary = wordsIn(firstSentence(plainText(tool.summary), 120));
  const title = summary.length > 0 ? fromVerb(summary) : name;
  const route = routeOf(path);

  note(title, title.length > 10 ? PLACE.longTitle : 1);
  note(route.subject, 1);
  // A person may have given it another name than the document's.
  note(name, PLACE.name);
  note(wordsIn(tool.name), PLACE.name);
  note(route.parents, PLACE.path);

  const action = actionOf(tool, title, name, route);
  const said = withoutPlainVerb(title, route);
  const object = objectOf(said);
  const saysList =
    title[0]?.text === 'lists' || [...title.slice(0, 3), ...name].some((word) => /^(list|search|all)$/.test(word.text));
  return {
    action,
    forms: title.concat(name, route.subject, route.parents).map(({ singular }) => singular),
    title: stemsOf(said.filter(isTelling).slice(0, TITLE_WORDS)),
    object: object?.stem,
    subject: stemsOf(route.subject),
    parents: stemsOf(route.parents),
    resource: route.resource,
    depth: path.split('{').length - 1,
    isMany:
      action === 'read' || method === 'GET'
        ? saysList || (!route.endsInValue && [route.subject.at(-1), object].some((word) => word && isPlural(word)))
        : object !== undefined && isPlural(object),
    isOwn: route.isOwn || OWN_TITLE.test(tool.summary),
  };
}

/** Without an opening such as "Use this endpoint to". */
function fromVerb(words: Word[]): Word[] {
  const to = words.slice(0, 7).findIndex(({ text }) => text === 'to');
  return to > 0 && /^(use|used|this|allows?|enables|endpoint|method)$/.test(words[0]!.text)
    ? words.slice(to + 1)
    : words;
}

/** It stands first or last: "Create note", "Note create". In "Get a list" it may be the subject itself. */
function withoutPlainVerb(title: Word[], { subject }: Route): Word[] {
  const isSubject = ({ stem }: Word): boolean => subject.some((word) => word.stem === stem);
  const rest = title.slice(plainActionOf(title[0]?.singular ?? '') ? 1 : 0);
  return rest.filter((word) => !plainActionOf(word.text) || isSubject(word));
}

/** The method says most. Where an API uses POST for everything, its words and the shape of its path say the rest. */
function actionOf({ request: { method }, risk }: Tool, title: Word[], name: Word[], route: Route): Action {
  if (risk === 'reads') return 'read';
  if (method === 'DELETE') return 'delete';
  const first = title[0]?.singular ?? '';
  const named = [name[0], name.at(-1), name[1]].map((word) => plainActionOf(word?.text ?? '')).find(Boolean);
  // "Returns the new comment" does not say that nothing is changed.
  const stated = (first === 'return' ? undefined : plainActionOf(first)) ?? route.verb ?? named;
  if (!stated && (risk === 'deletes' || undoneBy(first))) return 'delete';
  if (stated) return stated;
  if (/^(search|find|query|lookup)/.test(first) || route.subject.at(-1)?.text === 'search') return 'read';
  if (method === 'PATCH') return 'update';
  const subject = route.subject.at(-1);
  return method === 'POST' && !route.endsInValue && subject && isPlural(subject) ? 'create' : 'act';
}
