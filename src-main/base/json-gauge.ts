import { LIMITS } from './limits.ts';

const [QUOTE, BACKSLASH, NEWLINE] = [0x22, 0x5c, 0x0a];
/** A bracket and its brace differ in one bit. */
const [OPENING, CLOSING, BRACE_BIT] = [0x7b, 0x7d, 0x20];

export const TOO_MANY_CONTAINERS = 'JSON with over five million objects and lists, which is the limit';

/** Measures JSON as it comes, before a parser builds any of it: `{}` is two bytes as text, and fifty once parsed. */
export class JsonGauge {
  deepest = 0;
  containers = 0;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  get hasTooMany(): boolean {
    return this.containers > LIMITS.jsonContainers;
  }

  /** The bytes are UTF-8. */
  add(bytes: Uint8Array): this {
    let [isInString, at] = [this.#isInString, Number(this.#isEscaped)];
    for (const { length } = bytes; at < length; at++) {
      const byte = bytes[at]!;
      if (isInString) {
        // No string of JSON holds a line break, so a stray quote in a comment between events ends there.
        if (byte === QUOTE || byte === NEWLINE) isInString = false;
        else if (byte === BACKSLASH) at++;
      } else if (byte === QUOTE) isInString = true;
      else if ((byte | BRACE_BIT) === CLOSING) this.#depth--;
      else if ((byte | BRACE_BIT) === OPENING) {
        this.containers++;
        if (++this.#depth > this.deepest) this.deepest = this.#depth;
      }
    }
    [this.#isInString, this.#isEscaped] = [isInString, at > bytes.length];
    return this;
  }
}

/** Which limit this JSON is past, as part of a sentence. */
export function excessIn(json: string): string | undefined {
  if (json.length <= 2 * LIMITS.nesting) return undefined;
  const { hasTooMany, deepest } = new JsonGauge().add(Buffer.from(json));
  if (deepest > LIMITS.nesting) return `JSON nested more than ${LIMITS.nesting} levels deep, which is the limit`;
  return hasTooMany ? TOO_MANY_CONTAINERS : undefined;
}
