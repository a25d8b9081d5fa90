import { RE2JS } from 're2js';
import { lazy } from '../../base/collections.ts';
import { isLeftToApi } from './pattern-limits.ts';

/** A match takes about the size of its pattern times the length of its text. This is some tenths of a second. */
const MOST_STEPS = 3_000_000;
const LONGEST_PATTERN = 5000;
/** Matches nothing, and marks a pattern for property names: there, a match that was not made must not count as one. */
const FOR_NAMES = '(?:)';

let stepsLeft = MOST_STEPS;

/** Each run of checks has the same steps to spend on all of its patterns. */
export function renewPatternSteps(): void {
  stepsLeft = MOST_STEPS;
}

export function forNames(pattern: string): string {
  return FOR_NAMES + pattern;
}

/**
 * A pattern engine for ajv that takes linear and bounded time, so no pattern can hang the server. What it cannot run,
 * such as a lookahead, refuses no value.
 */
export const linearPattern = Object.assign(
  (pattern: string) => {
    const compiled = lazy(() => {
      try {
        return pattern.length > LONGEST_PATTERN ? undefined : RE2JS.compile(RE2JS.translateRegExp(pattern));
      } catch {
        return undefined;
      }
    });
    const test = (text: string): boolean => {
      const program = stepsLeft > 0 && !isLeftToApi(pattern, text) ? compiled() : undefined;
      if (!program || (stepsLeft -= program.programSize() * text.length) < 0) return !pattern.startsWith(FOR_NAMES);
      return program.test(text);
    };
    // ajv tells patterns apart by their text.
    return { test, toString: (): string => `/${pattern}/` };
  },
  { code: 'linearPattern' },
);
