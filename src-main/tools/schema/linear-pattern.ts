import { RE2JS } from 're2js';
import { lazy } from '../../base/collections.ts';
import { isLeftToApi } from './pattern-limits.ts';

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
    return {
      test: (text: string): boolean => isLeftToApi(pattern, text) || (compiled()?.test(text) ?? true),
      // ajv tells patterns apart by this.
      toString: (): string => `/${pattern}/`,
    };
  },
  { code: 'linearPattern' },
);
