type Reviver = (key: string, value: unknown, context?: { source?: string }) => unknown;

const { rawJSON, isRawJSON } = JSON as unknown as {
  rawJSON(text: string): unknown;
  isRawJSON(value: unknown): boolean;
};
const keepDigits: Reviver = (_key, value, context) => (typeof value === 'number' ? rawJSON(context!.source!) : value);

/** Each number is written out again with the digits that it had. Nothing, if the text is not JSON. */
export function parseExact(text: string): unknown {
  try {
    return JSON.parse(text, keepDigits);
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isRawJSON(value);
}
