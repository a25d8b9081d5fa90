import type { Risk, RiskAnswers } from '../../tools/model.ts';
import { wordsOf } from '../../tools/names.ts';
import { ACTIONS_IN_PATHS, CHANGING, DELETING, OFTEN_NOUNS, READING, THINGS_ABOUT } from './words.ts';

export interface Subject {
  method: string;
  path: string;
  operationId?: string;
  summary: string;
}

const BY_METHOD = new Map<string, Risk>([
  ...['GET', 'HEAD', 'OPTIONS', 'TRACE', 'QUERY'].map((method) => [method, 'reads'] as const),
  ...['POST', 'PUT', 'PATCH'].map((method) => [method, 'changes'] as const),
  ['DELETE', 'deletes'],
]);
const ORDER: Risk[] = ['reads', 'changes', 'undeclared', 'deletes'];
/** Words that stand before a verb without changing what it does. */
const MODIFIERS = new Set(['batch', 'bulk', 'force', 'hard', 'soft', 'mass', 'multi', 'permanently', 'do']);

/** The method sets the risk. A verb in the path or the operationId can raise it, and nothing here lowers it. */
export function assessRisk(subject: Subject): RiskAnswers & { reason?: string } {
  const { method } = subject;
  const stated = BY_METHOD.get(method) ?? (DELETING.has(method.toLowerCase()) ? 'deletes' : 'undeclared');
  const verbs = stated === 'deletes' ? [] : verbsOf(subject, stated);
  const verb = verbs.find((candidate) => DELETING.has(candidate)) ?? verbs[0];
  const implied: Risk = verb === undefined ? 'reads' : DELETING.has(verb) ? 'deletes' : 'changes';
  if (ORDER.indexOf(implied) <= ORDER.indexOf(stated)) {
    return {
      risk: stated,
      safeToRepeat: stated === 'reads' || method === 'PUT' || method === 'DELETE',
      reachesOutside: true,
    };
  }
  const reason = `The verb "${verb}" raises the risk from ${stated}, which ${method} suggests, to ${implied}.`;
  return { risk: implied, safeToRepeat: false, reachesOutside: true, reason };
}

const isWriting = (word: string): boolean => DELETING.has(word) || CHANGING.has(word) || OFTEN_NOUNS.has(word);
const isSure = (word: string): boolean => isWriting(word) && !OFTEN_NOUNS.has(word);

function verbsOf(subject: Subject, stated: Risk): string[] {
  const inId = verbOfId(subject);
  const opening = wordsOf(subject.summary.slice(0, 30))[0] ?? '';
  const saysRead = stated === 'reads' && (READING.has(inId ?? '') || READING.has(opening));
  const fromId = inId !== undefined && (isSure(inId) || (isWriting(inId) && !saysRead)) ? [inId] : [];
  return [...fromId, ...verbsOfPath(subject.path, saysRead, inId, stated)];
}

/** The verb that says what the operation does: `delete` in `users.delete`, `get` in `getDeleteStatus`. */
function verbOfId({ operationId = '', method, path }: Subject): string | undefined {
  const id = operationId.replace(new RegExp(`^${method}_(?=[A-Z])|_?Using${method}(_\\d+)?$`), '');
  const words = wordsOf(id);
  // An id that only spells out the method and the path says nothing of its own.
  const inPath = new Set([...wordsOf(path), method.toLowerCase(), 'by']);
  const spellsRoute =
    [words[0], words.at(-1)].includes(method.toLowerCase()) && words.every((word) => inPath.has(word));
  if (spellsRoute && words.length > 1 && !isWriting(words[0]!)) return undefined;

  // In `UpdateRuns_List` and `deleteMarkers.get`, all but the last section name a resource.
  const sections = id.split(/[a-z][A-Z]|_[A-Z]/.test(id) ? /[./:_]/ : /[./:]/).map(phraseOf);
  const leading = sections.findLast(([first = '']) => READING.has(first) || isWriting(first));
  if (leading && (leading === sections.at(-1) || READING.has(leading[0]!))) return leadingVerb(leading, method);
  const last = sections.at(-1) ?? [];
  const index = last.findIndex(
    (word, at) => READING.has(word) || isSure(word) || (at === last.length - 1 && ACTIONS_IN_PATHS.has(word)),
  );
  if (index < 0) return undefined;
  if (READING.has(last[index]!)) return last[index];
  return isNounPhrase(last.slice(index)) ? undefined : last[index];
}

function phraseOf(text: string): string[] {
  const words = wordsOf(text);
  return MODIFIERS.has(words[0] ?? '') && words.length > 1 ? words.slice(1) : words;
}

/** `findAndDelete` deletes, and `getOrCreate` creates. `update_runs_list` lists, where the method agrees. */
function leadingVerb(words: string[], method: string): string {
  const [first = ''] = words;
  const joined = words.filter((word, index) => /^(and|or)$/.test(words[index - 1] ?? '') && isSure(word));
  const second =
    joined.find((word) => DELETING.has(word)) ?? (READING.has(first) && words[2] === joined[0] ? joined[0] : undefined);
  if (second) return second;
  if (first === 'add' && /^(on|ons|in|ins)$/.test(words[1] ?? '')) return 'get';
  const isResource = !isSure(first) && BY_METHOD.get(method) === 'reads' && words.length > 1;
  return isResource && (READING.has(words.at(-1)!) || THINGS_ABOUT.has(words.at(-1)!)) ? 'get' : first;
}

function isNounPhrase([first, ...rest]: string[]): boolean {
  if (rest.length === 0) return false;
  if (first === 'add' && /^(on|ons|in|ins)$/.test(rest[0]!)) return true;
  return THINGS_ABOUT.has(rest.at(-1)!) || READING.has(rest.at(-1)!) || /^(on|after|at)$/.test(rest[0]!);
}

/** Only the last fixed segment can name the action: in `/delete/{id}/status`, the rest leads to a thing. */
function verbsOfPath(path: string, saysRead: boolean, inId: string | undefined, stated: Risk): string[] {
  const [route = '', ...selectors] = path.split(/[?#&]/);
  const segments = route
    .split('/')
    .map((segment) => segment.replace(/\{[^}]*\}|\(.*\)|\.(json|xml|php|aspx?|do|cgi|html?)$/g, ''));
  const fixed = segments.filter((segment) => /[a-z]/i.test(segment));
  const actions = selectors.flatMap(
    (pair) => /^(?:action|method|op|operation|cmd|command|x-amz-target)=(.+)/i.exec(pair)?.[1] ?? [],
  );
  const verbs = [...fixed.slice(-1), ...actions].flatMap((segment) => {
    const words = phraseOf(segment.split(/[.:]/).findLast((section) => /[a-z]/i.test(section)) ?? '');
    const [first = '', last = ''] = [words[0], words.at(-1)];
    if (READING.has(first) || isNounPhrase(words)) return [];
    if (isSure(first)) return words.length > 1 && saysRead ? [] : [first];
    if (isSure(last)) return saysRead || /^(to|for|on|auto|after|before|can)$/.test(words.at(-2) ?? '') ? [] : [last];
    const isAction = ACTIONS_IN_PATHS.has(first) || (isWriting(first) && segment.includes(':'));
    return isAction && !saysRead ? [first] : [];
  });
  // `/delete/user` and `/users/remove/all`: a sure verb, and then what it acts on.
  const [before, object] = fixed.slice(-2).map(wordsOf);
  const actsOnLast = object && before?.length === 1 && isSure(before[0]!) && !isNounPhrase([before[0]!, ...object]);
  const hasOwnVerb = saysRead || (stated !== 'reads' && inId !== undefined) || isWriting(object?.[0] ?? '');
  return actsOnLast && !hasOwnVerb ? [...verbs, before[0]!] : verbs;
}
