import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeForQuery, joinPairs, pairsOf, percentEncode, segmentOf } from './styles.ts';

const seeded = { seed: 2027, numRuns: 300 };
const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'&=,;/?#%+ .[]|'), fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
});
const texts = fc.array(anyText, { minLength: 1 });
const entries = fc.uniqueArray(
  fc.tuple(
    anyText.map((key) => `k${key}`),
    anyText,
  ),
  { minLength: 1, selector: ([key]) => key },
);
const query = (value, style, explode) => joinPairs(pairsOf('p', value, { style, explode }, percentEncode), '&');
const segment = (value, style, explode) => segmentOf('p', value, { style, explode }, percentEncode);
const decoded = (text, separator) => text.split(separator).map(decodeURIComponent);

test('a number has no exponent, and keeps its value', () => {
  expect(query([1e-7, -2.5e21, 0.1], 'form', false)).toBe('p=0.0000001,-2500000000000000000000,0.1');
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true }).filter(Boolean);
  fc.assert(
    fc.property(numbers, (value) => {
      const text = segment(value, 'simple', false);
      expect(text).toMatch(/^-?\d+(\.\d+)?$/);
      expect(Number(text)).toBe(value);
    }),
    seeded,
  );
});

describe('each style writes a text, a list and an object', () => {
  const values = ['a', ['a', 'b'], { x: 1, y: false }];
  test.each([
    ['simple', false, 'a', 'a,b', 'x,1,y,false'],
    ['simple', true, 'a', 'a,b', 'x=1,y=false'],
    ['label', false, '.a', '.a,b', '.x,1,y,false'],
    ['label', true, '.a', '.a.b', '.x=1.y=false'],
    ['matrix', false, ';p=a', ';p=a,b', ';p=x,1,y,false'],
    ['matrix', true, ';p=a', ';p=a;p=b', ';x=1;y=false'],
  ])('%s, explode %s', (style, explode, ...written) => {
    expect(values.map((value) => segment(value, style, explode))).toEqual(written);
  });

  test.each([
    ['form', false, 'p=a', 'p=a,b', 'p=x,1,y,false'],
    ['form', true, 'p=a', 'p=a&p=b', 'x=1&y=false'],
    ['spaceDelimited', false, 'p=a', 'p=a%20b', 'p=x%201%20y%20false'],
    ['pipeDelimited', false, 'p=a', 'p=a%7Cb', 'p=x%7C1%7Cy%7Cfalse'],
    ['pipeDelimited', true, 'p=a', 'p=a&p=b', 'x=1&y=false'],
    ['deepObject', true, 'p=a', 'p%5B0%5D=a&p%5B1%5D=b', 'p%5Bx%5D=1&p%5By%5D=false'],
  ])('%s, explode %s', (style, explode, ...written) => {
    expect(values.map((value) => query(value, style, explode))).toEqual(written);
  });
});

test('an empty list or object sends nothing, and an empty text is sent', () => {
  expect([[], {}, ''].map((value) => query(value, 'form', false))).toEqual(['', '', 'p=']);
});

describe('what is written reads back', () => {
  test('a repeated key', () => {
    fc.assert(
      fc.property(
        texts,
        (list) => void expect(new URLSearchParams(query(list, 'form', true)).getAll('p')).toEqual(list),
      ),
      seeded,
    );
  });

  test('a list joined by commas', () => {
    fc.assert(
      fc.property(texts, (list) => {
        expect(decoded(query(list, 'form', false).slice('p='.length), ',')).toEqual(list);
        expect(decoded(segment(list, 'simple', false), ',')).toEqual(list);
        expect(decoded(segment(list, 'label', false).slice(1), ',')).toEqual(list);
      }),
      seeded,
    );
  });

  test('an object', () => {
    fc.assert(
      fc.property(entries, (pairs) => {
        const object = Object.fromEntries(pairs);
        expect([...new URLSearchParams(query(object, 'form', true))]).toEqual(pairs);
        expect([...new URLSearchParams(query(object, 'deepObject', true))]).toEqual(
          pairs.map(([key, value]) => [`p[${key}]`, value]),
        );
        expect(
          segment(object, 'simple', true)
            .split(',')
            .map((pair) => decoded(pair, '=')),
        ).toEqual(pairs);
        const matrix = segment(object, 'matrix', true)
          .split(';')
          .slice(1)
          .map((pair) => decoded(pair, '='));
        expect(matrix.map(([key, value = '']) => [key, value])).toEqual(pairs);
      }),
      seeded,
    );
  });

  test('a value with reserved characters allowed', () => {
    const withoutEscapes = anyText.filter((value) => !/%[\da-f]{2}/i.test(value));
    fc.assert(
      fc.property(withoutEscapes, (value) => {
        expect([...new URL(`http://localhost/?p=${encodeForQuery(value)}`).searchParams]).toEqual([['p', value]]);
      }),
      seeded,
    );
  });
});
