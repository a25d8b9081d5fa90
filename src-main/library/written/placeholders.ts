import { UsageFault } from '../../base/fault.ts';
import { replaceVariables } from '../../tools/variables.ts';

/** `{{name}}` or `{name}`. A variable matches too, so that its inner braces are not taken for the second form. */
const PLACEHOLDER = /\{\{\s*([^{}]+?)\s*\}\}|\{([^{}]+)\}/g;

export type Part = string | { parameter: string };

/** Splits text at its placeholders. `isArgument` says which names in single braces are ones. */
export function splitAtPlaceholders(text: string, isArgument: (name: string) => boolean): Part[] {
  const parts: Part[] = [];
  let done = 0;
  for (const { 0: written, 1: double, 2: single, index } of text.matchAll(PLACEHOLDER)) {
    if (replaceVariables(written, () => '') === '' || (single !== undefined && !isArgument(single))) continue;
    const parameter = double ?? single!;
    if (!/^[\w.-]+$/.test(parameter) || parameter.startsWith('global.')) {
      throw new UsageFault(`${written} is neither an argument, as {{name}}, nor a variable, as {{ global.name }}.`);
    }
    parts.push(text.slice(done, index), { parameter });
    done = index + written.length;
  }
  return [...parts, text.slice(done)].filter((part) => part !== '');
}

export function parametersIn(parts: Part[]): string[] {
  return parts.flatMap((part) => (typeof part === 'string' ? [] : part.parameter));
}
