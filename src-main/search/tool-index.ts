import { setImmediate } from 'node:timers/promises';
import { distance } from 'fastest-levenshtein';
import { cached, lazy, unique } from '../base/collections.ts';
import type { Layout } from '../tools/arguments/layout.ts';
import type { Tool } from '../tools/model.ts';
import { snakeCase } from '../tools/names.ts';
import { noteLesserWords } from './lesser-words.ts';
import { profileOf, type Profile } from './profile.ts';
import { readQuery } from './query.ts';
import { fitFor, sharesFound } from './score.ts';
import { Vocabulary } from './vocabulary.ts';
import { GAIN, LOSS } from './weights.ts';
import { wordsIn } from './words.ts';

export interface Searchable {
  /** What the caller knows it as. */
  name: string;
  tool: Tool;
  layout(): Layout;
  /** The name of the API that it belongs to. */
  api?: string;
  isDeprecated?: boolean;
  authored?: { description?: boolean };
}

/** Other callers are served between slices of this many milliseconds. */
const SLICE = 5;

/** Finds tools from the way people ask. It knows only the tools that it is given, so it can betray no other. */
export class ToolIndex<T extends Searchable> {
  readonly #tools: T[];
  readonly #profiles: Profile[] = [];
  readonly #vocabulary = new Vocabulary();
  /** The tools that have an exact name of each length. A map of the names themselves takes long to make. */
  readonly #byLength = new Map<number, number[]>();
  /** How many tools lie at or under each path. An API's main resources have the most. */
  readonly #under = new Map<string, number>();

  /** What each tool gains or loses whatever the query is. */
  readonly #standings = lazy(() =>
    this.#tools.map(({ tool, isDeprecated }, number) => {
      const central = GAIN.central * Math.log(this.#under.get(this.#profiles[number]!.resource) ?? 1);
      return central - (isDeprecated || tool.deprecated ? LOSS.deprecated : 0);
    }),
  );

  static async of<T extends Searchable>(tools: T[]): Promise<ToolIndex<T>> {
    const index = new ToolIndex(tools);
    const hasSeveralApis = tools.some(({ api }) => api !== tools[0]!.api);
    let pause = performance.now() + SLICE;
    for (const tool of tools) {
      index.#add(tool, hasSeveralApis);
      if (performance.now() < pause) continue;
      await setImmediate();
      pause = performance.now() + SLICE;
    }
    return index;
  }

  private constructor(tools: T[]) {
    this.#tools = tools;
  }

  /** Best first. Tools that score the same keep their order. */
  search(text: string, limit: number): T[] {
    const query = readQuery(text, this.#vocabulary);
    const [shares, fit] = [sharesFound(query, this.#profiles, this.#vocabulary), fitFor(query, this.#vocabulary)];
    const wanted = text.trim().toLowerCase();
    const isWanted = (name: string): boolean => name.length === wanted.length && name.toLowerCase() === wanted;
    for (const number of this.#byLength.get(wanted.length) ?? []) {
      if (exactNamesOf(this.#tools[number]!).some(isWanted)) shares[number]! += GAIN.named;
    }

    const best: { number: number; score: number }[] = [];
    this.#profiles.forEach((profile, number) => {
      if (shares[number] === 0 && !(query.isOwn && profile.isOwn)) return;
      const score = shares[number]! + fit(profile) + this.#standings()[number]!;
      const place = best.findLastIndex((other) => other.score >= score) + 1;
      if (place < limit) best.splice(place, 0, { number, score });
      if (best.length > limit) best.pop();
    });
    return best.map(({ number }) => this.#tools[number]!);
  }

  /** For a name that no tool has: those that are spelled nearly so, then those that its words find. */
  nearest(name: string, limit: number): T[] {
    const wanted = snakeCase(name.slice(0, 100));
    const spelled = this.#tools
      .map((found) => ({ found, slips: Math.min(distance(wanted, found.name), distance(wanted, found.tool.name)) }))
      .filter(({ slips }) => slips <= Math.max(2, wanted.length / 5))
      .sort((a, b) => a.slips - b.slips)
      .slice(0, Math.ceil(limit / 2));
    return unique([...spelled.map(({ found }) => found), ...this.search(name, limit)]).slice(0, limit);
  }

  #add(searchable: T, namesApi: boolean): void {
    const { tool, layout, authored, api = '' } = searchable;
    const vocabulary = this.#vocabulary;
    vocabulary.beginTool();
    const profile = profileOf(tool, vocabulary.note);
    noteLesserWords(tool, layout(), authored?.description ?? false, vocabulary.note);
    if (namesApi) vocabulary.note(wordsIn(api), 1);
    vocabulary.noteTitle(profile.title);
    const number = this.#profiles.push(profile) - 1;

    for (const { length } of exactNamesOf(searchable)) {
      const numbers = cached(this.#byLength, length, () => []);
      if (numbers.at(-1) !== number) numbers.push(number);
    }
    for (let above = profile.resource; above; above = above.slice(0, Math.max(0, above.lastIndexOf('/')))) {
      this.#under.set(above, (this.#under.get(above) ?? 0) + 1);
    }
  }
}

/** A query that is one of these finds the tool. */
function exactNamesOf({ name, tool }: Searchable): string[] {
  const { method, path } = tool.request;
  return [name, tool.name, tool.operationId ?? name, path, `${method} ${path}`];
}
