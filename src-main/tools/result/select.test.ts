import { expect, test } from 'vitest';
import { readSelection } from './select.ts';

const notes = [
  { id: 1, at: '2026-03-01', tags: ['a', 'b'] },
  { id: 2, at: '2026-09-01', tags: ['c'] },
];

test.each([
  ['[].{n: id}', [{ n: 1 }, { n: 2 }]],
  ['[?id > `1`].id', [2]],
  ["[?at >= '2026-06'].id", [2]],
  ["[?at == '2026-03-01'].id", [1]],
  ["[?at != '2026-03-01'].id", [2]],
  ["join('+', [].tags[])", 'a+b+c'],
  ['reverse(sort_by(@, &id))[0].id', 2],
  ['length(@)', 2],
  ['data[].id', [1, 2]],
  ['{count: length(data)}', { count: 2 }],
  ['[0].constructor', null],
  ['[0].__proto__', null],
])('%s', (text, expected) => expect(readSelection(text).apply(notes)).toEqual(expected));

test('an answer that has a field "data" is read from its own root first', () => {
  expect(readSelection('data[].id').apply({ data: notes })).toEqual([1, 2]);
  expect(readSelection('data.data[].id').apply({ data: notes })).toEqual([1, 2]);
});

test.each(['[', 'a.', '.id', 'nope(@)', "pad_left('a', `999999999`)", 'let $a = @ in $a', 'a'.repeat(2001)])(
  'what is broken is refused before there is an answer: %#',
  (text) => expect(() => readSelection(text)).toThrow(/"select" is not valid.*such as/s),
);

test.each([
  ['doubles a list', `@${' | [@, @][]'.repeat(60)}`],
  ['shares one value without end', `@${' | [@, @]'.repeat(60)}`],
  ['writes such a value out', `to_string(@${' | [@, @]'.repeat(60)})`],
  ['doubles a text', `'ab'${" | join('', [@, @])".repeat(60)}`],
  ['compares two such values', `(@${' | [@, @]'.repeat(60)}) == (@${' | [@, @]'.repeat(60)})`],
  ['loops within loops', `${'$[?'.repeat(50)}id${']'.repeat(50)}`],
])('a select that %s is stopped', (_, text) => {
  expect(() => readSelection(text).apply(notes)).toThrow(/too much|too long/);
});
