import { expect, test } from 'vitest';
import { documentOf, json, listOf, named, read, record, text, whole } from '../../../test/support/documents.ts';
import { describeDifference, diffVersions } from './diff.ts';

async function versionWith(Item, edits) {
  const operations = { 'POST /items': { requestBody: json(record({ item: named('Item') })) } };
  const {
    operations: [{ tool }],
    definitions,
  } = await read(documentOf(operations, { components: { schemas: { Item } } }));
  return { name: 'add', content: { tool, definitions }, edits };
}

const tree = (leaf) => record({ leaf, children: listOf(named('Item')) });

test.each([
  [text, whole, 'breaks callers: item was of type string, is integer'],
  [whole, { type: 'number' }, 'item was of type integer, is number'],
  [{ enum: ['a', 'b'] }, { enum: ['a', 'c'] }, 'breaks callers: item no longer takes "b"'],
  [{ enum: ['a'] }, { enum: ['a', 'b'] }, 'item takes more values'],
  [text, { ...text, maxLength: 5 }, 'breaks callers: item has the maxLength 5, and had none'],
  [{ ...whole, minimum: 5 }, { ...whole, minimum: 1 }, 'item has the minimum 1, and had 5'],
  [record({ a: text }), record({ a: text }, 'a'), 'breaks callers: item.a is now required'],
  [record({ a: text }), record({ a: text, b: text }), 'item.b is new'],
  [listOf(record({ a: text, b: text })), listOf(record({ a: text })), 'breaks callers: item[].b is gone'],
  [
    { anyOf: [text, whole, listOf(text)] },
    { anyOf: [text, whole] },
    'breaks callers: item has 2 alternatives, and had 3',
  ],
  [tree(text), tree(whole), 'breaks callers: item.leaf was of type string, is integer'],
])('from %j to %j', async (before, after, expected) => {
  expect(diffVersions(await versionWith(before), await versionWith(after)).map(describeDifference)).toEqual([expected]);
});

test('a change under a pin breaks no caller, and taking the pin away is a rise in risk', async () => {
  const pinned = { arguments: { 'body.item': { pin: '1' } } };
  const before = await versionWith(text, pinned);
  expect(diffVersions(before, await versionWith(whole, pinned))).toEqual([]);
  expect(diffVersions(before, await versionWith(text))[0]).toEqual({
    message: 'body.item is no longer pinned',
    mark: 'risk',
  });
});
