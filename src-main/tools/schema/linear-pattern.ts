import { RE2JS } from 're2js';
import { lazy } from '../../base/collections.ts';

/** Longer text is left to the API: even in linear time it would hold up other calls. */
const LONGEST_TEXT = 100_000;

/**
 * A pattern engine for ajv that takes linear time, so no pattern can hang the server. What it cannot run, such as a
 * lookahead, lets every value through.
 */
export const linearPattern = Object.assign(
  (pattern: string) => {
    const compiled = lazy(() => {
      try {
        return RE2JS.compile(RE2JS.translateRegExp(pattern));
      } catch {
        return undefined;
      }
    });
    // Languages disagree on whether these classes reach beyond ASCII.
    const hasClasses = /\\[wWsSbB]/.test(pattern);
    return {
      test: (text: string): boolean =>
        text.length > LONGEST_TEXT || (hasClasses && /[^\0-\x7f]/.test(text)) || (compiled()?.test(text) ?? true),
      // ajv tells patterns apart by this.
      toString: (): string => `/${pattern}/`,
    };
  },
  { code: 'linearPattern' },
);
