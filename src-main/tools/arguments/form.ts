// A call that a person makes by hand: the fields to fill in, and the JSON that they come to.
import { Fault, messageOf } from '../../base/fault.ts';
import { asArray, asObject, isObject, type JsonObject } from '../../base/json.ts';
import { parseExact } from '../exact-json.ts';

export interface FormField {
  key: string;
  required: boolean;
  /** `text` is taken as it is typed; the others are JSON. */
  kind: 'text' | 'scalar' | 'structure';
  type: string;
  description?: string;
  /** The only values that it takes, each as JSON. */
  choices?: string[];
}

/** Required fields come first. The schema may be another server's, so nothing about its shape is assumed. */
export function formFields(inputSchema: unknown): FormField[] {
  const { properties, required } = asObject(inputSchema);
  const fields = Object.entries(asObject(properties)).map(([key, value]): FormField => {
    const schema = asObject(value);
    const types = [schema, ...asArray(schema.anyOf).map(asObject)].flatMap(({ type }) => type ?? []).map(String);
    // A 64-bit integer is also offered as a string.
    const [type = 'any'] = types.filter((each) => each !== 'null');
    const choices = type === 'boolean' ? [true, false] : asArray(schema.enum);
    return {
      key,
      required: asArray(required).includes(key),
      kind: type === 'string' ? 'text' : type === 'object' || type === 'array' ? 'structure' : 'scalar',
      type,
      description: typeof schema.description === 'string' ? schema.description : undefined,
      choices: choices.length > 0 ? choices.map((choice) => JSON.stringify(choice)) : undefined,
    };
  });
  return fields.sort((a, b) => Number(b.required) - Number(a.required));
}

/** `what` starts the sentence that says what is wrong. A long integer becomes the string of its digits. */
export function parseObject(json: string, what: string): JsonObject {
  let value: unknown;
  try {
    value = parseExact(json.trim() || '{}');
  } catch (error) {
    throw new Fault(`${what} must be valid JSON: ${messageOf(error)}`);
  }
  if (isObject(value)) return value;
  throw new Fault(`${what} must be a JSON object.`);
}

export function checkAcknowledged(isWrite: boolean, acknowledged: boolean): void {
  if (isWrite && !acknowledged)
    throw new Fault('Nothing was sent: this call may change data, so acknowledge it first.');
}
