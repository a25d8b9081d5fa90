import { groupBy, lazy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { Operation } from './document.ts';

export interface Selection {
  readOnly?: boolean;
  tags?: string[];
  /** Globs for an operationId, a tool's name, `METHOD /path` or `/path`. */
  include?: string[];
  exclude?: string[];
  /** Exact operationIds or tool names. */
  operations?: string[];
}

/**
 * Selectors of one kind add up, and the kinds narrow each other; `include` and `operations` count as one kind.
 * Unsupported operations stay in, to be reported, unless one was asked for by name: that fails the whole selection.
 * `isLenient` is for a selection that was made for an earlier document, and may no longer match.
 */
export function selectOperations(all: Operation[], selection: Selection, isLenient = false): Operation[] {
  const { readOnly, tags = [], include = [], exclude = [], operations = [] } = selection;
  const matching = (
    flag: string,
    selector: string,
    fits: (operation: Operation) => boolean,
    among = all,
  ): Operation[] => {
    const found = among.filter(fits);
    if (found.length === 0 && !isLenient) throw new Fault(`${flag} ${JSON.stringify(selector)} matches no operation.`);
    return found;
  };
  const globbed = (flag: string, glob: string): Operation[] => {
    const pattern = glob.trim().replace(/^([a-z]+)\s+(?=[/*])/i, (_, method: string) => `${method.toUpperCase()} `);
    return matching(flag, glob, ({ operationId, name, method, path }) =>
      [operationId ?? name, name, `${method} ${path}`, path].some((text) => matchesGlob(text, pattern)),
    );
  };

  const tagged = new Set(tags.flatMap((tag) => matching('--tag', tag, (operation) => hasTag(operation, tag))));
  const excluded = new Set(exclude.flatMap((glob) => globbed('--exclude', glob)));
  // A selection that was made in the window names thousands.
  const known = (['operationId', 'name'] as const).map((key) =>
    lazy(() => groupBy(all, (operation) => operation[key])),
  );
  const named = [
    ...operations.flatMap((id) =>
      matching(
        '--operations',
        id,
        () => true,
        known.flatMap((by) => by().get(id) ?? []),
      ),
    ),
    ...include.filter(namesOne).flatMap((glob) => globbed('--include', glob)),
  ];
  const included = new Set([...named, ...include.flatMap((glob) => globbed('--include', glob))]);

  const unsupported = named.find((operation) => !operation.tool && !excluded.has(operation));
  if (unsupported && !isLenient) throw new Fault(describeUnsupported(unsupported));
  const selected = all.filter(
    (operation) =>
      (tags.length === 0 || tagged.has(operation)) &&
      (operations.length + include.length === 0 || included.has(operation)) &&
      (!readOnly || operation.risk === 'reads') &&
      !excluded.has(operation),
  );
  if (selected.length === 0 && all.length > 0 && !isLenient)
    throw new Fault('No operation matches all of the selectors together.');
  return selected;
}

function namesOne(glob: string): boolean {
  return !/[*?]|^\s*\//.test(glob);
}

/** Those of the selected operations that were asked for by name. */
export function namedAmong(selected: Operation[], { operations = [], include = [] }: Selection = {}): Operation[] {
  const names = { operations, include: include.filter(namesOne) };
  return operations.length + names.include.length > 0 ? selectOperations(selected, names, true) : [];
}

export function describeUnsupported({ operationId, method, path, diagnostics: [reason] }: Operation): string {
  const operation = `${method} ${path}${operationId ? ` (${operationId})` : ''}`;
  return `${operation} is unsupported. ${reason?.message} At ${reason?.pointer}`;
}

function hasTag({ tags }: Operation, wanted: string): boolean {
  return tags.some((tag) => tag.toLowerCase() === wanted.toLowerCase());
}

/** `*` is any run of characters, slashes too, and `?` is any one. Braces are themselves, as paths are full of them. */
function matchesGlob(text: string, glob: string): boolean {
  let [at, next, star, resume] = [0, 0, -1, 0];
  while (at < text.length) {
    if (glob[next] === '*') [star, resume] = [next++, at];
    else if (glob[next] === '?' || glob[next] === text[at]) [at, next] = [at + 1, next + 1];
    else if (star >= 0) [at, next] = [++resume, star + 1];
    else return false;
  }
  return /^\**$/.test(glob.slice(next));
}
