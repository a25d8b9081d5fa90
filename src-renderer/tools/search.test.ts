import { expect, test } from 'vitest';
import { findAmong, wordsOf } from './search.ts';

const entries = [
  ['repo_create_hook', 'create a hook'],
  ['admin_create_repo', 'create a repository on behalf of a user'],
  ['repo_get', 'get a repository'],
  ['create_repo', 'create a repository'],
  ['repo_create', 'start a project'],
].map(([name, note]) => ({ name, note, all: `${name} ${note}` }));
const found = (search) => findAmong(entries, wordsOf(search)).map((place) => entries[place].name);

test('what says the words in its summary comes before what only has them in its name', () => {
  expect(found('Create  repo')).toEqual(['create_repo', 'admin_create_repo', 'repo_create_hook', 'repo_create']);
});

test('a whole name finds its own row first', () => {
  expect(found('repo_create')).toEqual(['repo_create', 'repo_create_hook']);
});
