import { z } from 'zod';
import { isTimeUp, within } from '../../base/time-limit.ts';
import { isLeftToApi } from '../../tools/schema/pattern-limits.ts';
import { FILE } from '../../tools/schema/view.ts';
import type * as Declared from './runtime.d.mts';

const PATTERN_MILLISECONDS = 250;

export const digits: typeof Declared.digits = z.string().regex(/^-?\d+$/);

export const file: typeof Declared.file = z.strictObject({
  filename: z.string().optional(),
  base64: z.string().describe(FILE.properties!.base64!.description!),
  contentType: z.string().optional(),
});

class BoundedPattern extends RegExp {
  override test(text: string): boolean {
    try {
      return isLeftToApi(this.source, text) || within(PATTERN_MILLISECONDS, () => super.test(text));
    } catch (error) {
      if (isTimeUp(error)) return true;
      throw error;
    }
  }
}

export const pattern: typeof Declared.pattern = (source) => new BoundedPattern(source, 'u');
