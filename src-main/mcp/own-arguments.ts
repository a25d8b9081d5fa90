import { Fault } from '../base/fault.ts';
import { isObject, own, type JsonObject } from '../base/json.ts';
import { refusal } from '../tools/arguments/read.ts';
import { parseStructure } from '../tools/exact-json.ts';
import { unknownArgument } from '../tools/arguments/sort.ts';
import { readSelection, type Selection } from '../tools/result/select.ts';

/** The arguments of one of Toolrack's own tools, repaired as an API's are. What is null counts as left out. */
export class OwnArguments {
  readonly #given: JsonObject;

  constructor(given: JsonObject, known: string[]) {
    const unknown = Object.keys(given).filter((key) => !known.includes(key));
    const hint = known.includes('arguments') ? ['The arguments of the tool itself go inside "arguments".'] : [];
    if (unknown.length > 0) throw refusal([...unknown.slice(0, 10).map((key) => unknownArgument(key, known)), ...hint]);
    this.#given = given;
  }

  /** `advice` says what belongs there. */
  text(key: string, advice: string): string {
    const value = own(this.#given, key);
    if (typeof value === 'string' && value.trim()) return value.trim();
    throw refusal([`"${key}" must be text that is not empty. ${advice}`]);
  }

  count(key: string, least: number): number | undefined {
    const value = own(this.#given, key) ?? undefined;
    const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    if (count === undefined || (typeof count === 'number' && Number.isInteger(count) && count >= least)) return count;
    throw refusal([`"${key}" must be a whole number, ${least} or more.`]);
  }

  object(key: string): JsonObject {
    const value = own(this.#given, key) ?? '';
    const object = typeof value !== 'string' ? value : value.trim() ? parseStructure(value) : {};
    if (isObject(object)) return object;
    throw refusal([`"${key}" must be of type object.`]);
  }

  selection(): Selection | undefined {
    const text = own(this.#given, 'select') ?? '';
    if (typeof text !== 'string') throw refusal(['"select" must be text: a JMESPath expression.']);
    try {
      return text.trim() ? readSelection(text.trim()) : undefined;
    } catch (error) {
      throw error instanceof Fault ? refusal([error.message]) : error;
    }
  }
}
