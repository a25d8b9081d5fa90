import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExact, stringifyExact } from './exact-json.ts';

const seeded = { seed: 2027, numRuns: 300 };

test('any 64-bit integer goes out and comes back with its exact digits, whatever stands around it', () => {
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 64n), fc.string(), (id, text) => {
      const note = `${text}": 12345678901234567890`;
      const json = stringifyExact({ note, ids: [id] });
      expect(json).toContain(`[${id}]`);
      expect(parseExact(json)).toEqual({ note, ids: [Number.isSafeInteger(Number(id)) ? Number(id) : String(id)] });
    }),
    seeded,
  );
});

test('fractions and safe integers stay numbers', () => {
  expect(parseExact('[0.12345678901234567890, 9007199254740991, 12345678901234567890.5, 1e22]')).toEqual([
    0.12345678901234568, 9007199254740991, 12345678901234567000, 1e22,
  ]);
});

test('a large integer where a key belongs is still broken JSON', () => {
  expect(() => parseExact('{ 12345678901234567890: 1}')).toThrow(SyntaxError);
});
