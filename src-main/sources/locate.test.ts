import { expect, test } from 'vitest';
import { locate } from './locate.ts';

const linesOf = (text, pointers) => locate(text, pointers).map(({ line }) => line);

test('finds keys and items in YAML, and the nearest ancestor of what is not written out', () => {
  const text = [
    'shared: &s {a: 1}',
    'paths:',
    '  "/a~b":',
    '    list:',
    '      - one',
    '      - x: 1',
    '    other: *s',
  ];
  const pointers = ['', '/paths/~1a~0b', '/paths/~1a~0b/list/1/x', '/paths/~1a~0b/other/a', '/paths/gone'];
  expect(linesOf(text.join('\r\n'), pointers)).toEqual([1, 3, 6, 7, 2]);
});

test('finds them in JSON, and gives the lines around', () => {
  const text = JSON.stringify({ other: { b: 0 }, a: [1, { b: 2 }] }, null, 1);
  const [place] = locate(text, ['/a/1/b']);
  expect(place).toMatchObject({ line: 8, column: 4, firstLine: 6 });
  expect(place.lines[2]).toBe('   "b": 2');
});

test('shows only the part of a minified document that is at the place', () => {
  const [place] = locate(JSON.stringify({ filler: 'x'.repeat(5000), a: { b: 2 } }), ['/a']);
  expect(place.lines).toEqual(['…"a":{"b":2}}']);
});
