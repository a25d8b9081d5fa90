// Reads the values of flags.
import { messageOf, UsageFault } from '../base/fault.ts';
import { isObject, type JsonObject } from '../base/json.ts';
import type { ToolChoice } from '../library/choose.ts';

export function jsonObjectFrom(json: string, flag: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new UsageFault(`${flag} is not valid JSON: ${messageOf(error)}`);
  }
  if (isObject(value)) return value;
  throw new UsageFault(`${flag} must be a JSON object.`);
}

/** Each `NAME=VALUE` of a repeated flag. */
export function pairsFrom(texts: string[] = [], flag: string, what = 'ARGUMENT'): [string, string][] {
  return texts.map((text) => {
    const sign = text.indexOf('=');
    if (sign < 1) throw new UsageFault(`${flag} takes ${what}=VALUE.`);
    return [text.slice(0, sign), text.slice(sign + 1)];
  });
}

export interface ChoiceFlags {
  all?: boolean;
  group?: string;
}

export function choiceFrom(names: string[], { all = false, group }: ChoiceFlags): ToolChoice {
  if (all === names.length > 0) throw new UsageFault('Give the names of tools, or --all.');
  return { names: all ? 'all' : names, group };
}
