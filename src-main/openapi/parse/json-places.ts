// The slow, exact reading of JSON, for when a place in the text is needed.
import { isDeepStrictEqual } from 'node:util';
import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { Fault } from '../../base/fault.ts';
import { LIMITS } from '../../base/limits.ts';
import { wordsOf } from '../../tools/names.ts';
import { tooDeep } from './survey.ts';

/** Visits until a callback calls `stop`, and gives what that was called with. */
function search<T>(text: string, visitor: (stop: (found: T) => never) => JSONVisitor): T | undefined {
  const stopped = Symbol();
  let result: T | undefined;
  const stop = (found: T): never => {
    result = found;
    throw stopped;
  };
  try {
    visit(text, visitor(stop), { disallowComments: true });
  } catch (error) {
    if (error !== stopped) throw error;
  }
  return result;
}

export function syntaxFault(text: string, name: string): Fault | undefined {
  let depth = 0;
  return search<Fault>(text, (stop) => {
    const enter = (): void => void (++depth > LIMITS.nesting && stop(tooDeep(name)));
    const leave = (): void => void depth--;
    return {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError: (code, offset, _length, line, column) => {
        const isTrailing = /[}\]]/.test(text[offset] ?? '') && text.slice(0, offset).trimEnd().endsWith(',');
        const cause = isTrailing ? 'a comma before the closing bracket' : wordsOf(printParseErrorCode(code)).join(' ');
        const what = offset >= text.length ? 'the text ends too soon' : cause;
        stop(new Fault(`${name}, line ${line + 1}, column ${column + 1}: not valid JSON (${what}).`));
      },
    };
  });
}

export function writtenVersion(text: string): string | undefined {
  return search<string>(text, (stop) => ({
    onLiteralValue: (_value, offset, length, _line, _column, path) => {
      if (path().join('/') === 'info/version') stop(text.slice(offset, offset + length));
    },
  }));
}

/** A key may be repeated with the same value. With another, nobody can tell which was meant. */
export function checkRepeatedKeys(text: string, name: string): void {
  type Member = { key: string; line: number; start: number; end?: number };
  const objects: { members: Map<string, Member>; open?: Member }[] = [];
  const valueOf = ({ start, end }: Member): unknown => JSON.parse(`{${text.slice(start, end).replace(/,\s*$/, '')}}`);
  const closeMember = (end: number): void => {
    const { members, open } = objects.at(-1)!;
    if (!open) return;
    open.end = end;
    const earlier = members.get(open.key);
    if (earlier && !isDeepStrictEqual(valueOf(earlier), valueOf(open))) {
      const key = JSON.stringify(open.key);
      throw new Fault(`${name}, line ${open.line}: the key ${key} is repeated with another value. Keep one of them.`);
    }
    members.set(open.key, open);
  };
  visit(text, {
    onObjectBegin: () => void objects.push({ members: new Map() }),
    onObjectProperty: (key, offset, _length, line) => {
      closeMember(offset);
      objects.at(-1)!.open = { key, line: line + 1, start: offset };
    },
    onObjectEnd: (offset) => {
      closeMember(offset);
      objects.pop();
    },
  });
}
