import { expect, test } from 'vitest';
import { vaguenessOf } from './vague.ts';

test.each([
  ['GET /notes', 'missing'],
  [' ', 'missing'],
  ['List the notes.', 'vague'],
  ['TODO', 'vague'],
  ['List notes, newest first', undefined],
  ['列出笔记', undefined],
])('"%s" is %s', (description, expected) => {
  expect(vaguenessOf({ name: 'list_notes', method: 'GET', path: '/notes', description })).toBe(expected);
});
