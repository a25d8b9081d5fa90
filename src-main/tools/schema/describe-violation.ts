import { clip, listSome } from '../../base/text.ts';
import type { Violation } from './checker.ts';

/** `items[0].sku`, from its keys. */
export function pathText(path: string[]): string {
  return path.map((key, index) => (index === 0 ? key : /^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join('');
}

/** One sentence. `nameOf` says what a path from the checked value is called. */
export function describeViolation(
  { path, keyword, params, message }: Violation,
  nameOf: (path: string[]) => string,
): string {
  const quoted = (keys: string[]): string => `"${clip(nameOf(keys), 200)}"`;
  switch (keyword) {
    case 'required':
      return `${quoted([...path, String(params.missingProperty)])} is required.`;
    case 'additionalProperties':
      return `${quoted([...path, String(params.additionalProperty)])} is not a known property.`;
    case 'enum': {
      const choices = (params.allowedValues as unknown[]).map((choice) => JSON.stringify(choice));
      return `${quoted(path)} must be one of: ${clip(listSome(choices, 60), 2000)}.`;
    }
    case 'type':
      return `${quoted(path)} must be of type ${[params.type].flat().join(' or ').replaceAll(',', ' or ')}.`;
    case 'not':
      return `${quoted(path)} has a value or a combination that the API rules out.`;
    default:
      return `${quoted(path)} ${clip(message, 500)}.`;
  }
}
