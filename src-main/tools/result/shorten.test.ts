import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten } from './shorten.ts';

const json = fc
  .jsonValue({ size: '+1', maxDepth: 4, stringUnit: 'binary' })
  .map((value) => JSON.parse(JSON.stringify(value)));
const lengthOf = (value) => (typeof value === 'string' ? value : Object.keys(value)).length;

test('whatever is shortened fits, is the start of the original, and has a cut for each part that is missing', () => {
  const property = fc.property(json, fc.integer({ min: 60, max: 600 }), (original, room) => {
    const { value, cuts } = shorten(original, room);
    expect(JSON.stringify(value).length).toBeLessThanOrEqual(room);
    const missing = [];
    const compare = (part, whole, path) => {
      if (whole === null || !['string', 'object'].includes(typeof whole)) return expect(part).toBe(whole);
      if (lengthOf(part) < lengthOf(whole)) missing.push({ path, kept: lengthOf(part), of: lengthOf(whole) });
      if (typeof whole === 'string') return expect(whole.startsWith(part) && part.isWellFormed()).toBe(true);
      expect(Object.keys(part)).toEqual(Object.keys(whole).slice(0, lengthOf(part)));
      for (const key of Object.keys(part)) compare(part[key], whole[key], [...path, Array.isArray(whole) ? +key : key]);
    };
    compare(value, original, []);
    expect(new Set(cuts.map(({ path, kept, of }) => ({ path, kept, of })))).toEqual(new Set(missing));
  });
  fc.assert(property, { seed: 6, numRuns: 400 });
});

test('a cursor after a long list stays, and the items that stay are whole', () => {
  const items = Array.from({ length: 500 }, (_, id) => ({ id, name: 'fern' }));
  const { value, cuts } = shorten({ items, cursor: 'abc' }, 1000);
  expect(value).toEqual({ items: items.slice(0, cuts[0].kept), cursor: 'abc' });
  expect(cuts).toMatchObject([{ at: 'data.items', of: 500, unit: 'items' }]);
});
