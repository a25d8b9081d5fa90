import { expect, test } from 'vitest';
import { record, text } from '../../../test/support/documents.ts';
import { previewRequest } from '../../upstream/execute.ts';
import { newConnection } from '../../upstream/new-connection.ts';
import { bindVersion } from '../bind.ts';
import { compileWritten } from './compile.ts';

const variables = [
  { name: 'host', value: 'http://127.0.0.1:9/v1' },
  { name: 'odd', value: '{id}&x?#' },
];

function requestOf(written, args, edits) {
  const version = { name: 'tool', content: compileWritten('tool', { method: 'GET', ...written }), edits };
  const setting = { group: { args: 'grouped' }, connection: newConnection({}, []), variables };
  return previewRequest(bindVersion(version, setting), args);
}

test("a variable's value is text: it makes no placeholder and no further query value", async () => {
  const url = '{{ global.host }}/{{global.odd}}/{id}?a={{ global.odd }}&b={{id}}-{{global.odd}}';
  const { target } = await requestOf({ url }, { id: '{{ global.host }}' });
  const [odd, id] = ['%7Bid%7D%26x%3F%23', '%7B%7B%20global.host%20%7D%7D'];
  expect(target).toBe(`/v1/%7Bid%7D&x%3F%23/${id}?b=${id}-${odd}&a=${odd}`);
});

test('in a header, single braces are a placeholder only around an argument', async () => {
  const headers = { 'X-Filter': '{"by":"{who}","all":{other}}' };
  const sent = await requestOf({ url: '{{global.host}}', headers, inputSchema: record({ who: text }) }, { who: 'me' });
  expect(sent.headers['X-Filter']).toBe('{"by":"me","all":{other}}');
});

test('an input schema may refer to its own definitions', async () => {
  const inputSchema = { ...record({ to: { $ref: '#/$defs/mail' } }), $defs: { mail: { ...text, pattern: '@' } } };
  const written = { method: 'POST', url: '{{global.host}}', inputSchema };
  expect((await requestOf(written, { to: 'a@b' })).body).toBe('{"to":"a@b"}');
  await expect(requestOf(written, { to: 'a' })).rejects.toThrow('"to" must match');
});

test('an exploded object cannot take the place of a pin in the query', async () => {
  const inputSchema = record({ owner: text, more: { type: 'object', additionalProperties: true } });
  const edits = { arguments: { 'path.owner': { pin: 'me' } } };
  const { target } = await requestOf(
    { url: '{{global.host}}?by={owner}', inputSchema },
    { more: { by: 'you' } },
    edits,
  );
  expect(target).toBe('/v1?by=me');
});

test.each([
  [{ url: 'ftp://host/x' }, 'must start with https://'],
  [{ url: 'https://me:word@host/x' }, 'must not hold credentials'],
  [{ url: '/x?api_key=4f9a7c2e81b6d05a4f9a' }, 'looks like a credential'],
  [{ url: '/x/{{ a b }}' }, 'neither an argument'],
  [{ url: '/x/{id' }, 'stray brace'],
  [{ url: '/x', method: 'GET IT' }, 'not an HTTP method'],
  [{ url: '/x', headers: { 'Content-Length': '1' } }, 'cannot be given'],
  [{ url: '/x', inputSchema: { type: 'array' } }, 'must describe one object'],
  [{ url: '/x', inputSchema: record({ a: { type: 'strng' } }) }, '/properties/a/type'],
  [{ url: '/x', places: { a: 'query' } }, 'cannot be given a place'],
])('%j is refused', (written, reason) => {
  expect(() => compileWritten('tool', { method: 'GET', ...written })).toThrow(reason);
});
