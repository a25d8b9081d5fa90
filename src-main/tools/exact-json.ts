// JSON whose integers may be too large for a double.

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/** As `JSON.parse`, but an integer past 2^53 - 1 becomes a string of its exact digits. */
export function parseExact(text: string): unknown {
  // Parsed as it is first, so that quoting can never turn broken JSON into valid JSON.
  const value: unknown = JSON.parse(text);
  if (!/(?:^|[:,[\s])-?\d{16}/.test(text)) return value;
  const isUnsafe = (token: string): boolean =>
    token.length > 15 && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (isUnsafe(token) ? `"${token}"` : token)));
}

/** As `JSON.stringify`, and a bigint is written as the number that it is. */
export function stringifyExact(value: unknown): string {
  if (typeof value === 'bigint') return String(value);
  if (!holdsBigint(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(stringifyExact).join(',')}]`;
  const members = Object.entries(value as object).map(
    ([key, child]) => `${JSON.stringify(key)}:${stringifyExact(child)}`,
  );
  return `{${members.join(',')}}`;
}

function holdsBigint(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some(holdsBigint)
    : typeof value === 'bigint';
}
