import { expect, test } from 'vitest';
import { findClient } from './clients.ts';
import { entryFor } from './entries.ts';

const url = 'http://127.0.0.1:4000/mcp';
const headers = (token) => ({ Authorization: `Bearer ${token}` });

test.each([
  ['claude-code', { type: 'http', url, headers: headers('${BOT}') }],
  ['codex', { url, bearer_token_env_var: 'BOT' }],
  ['cursor', { url, headers: headers('${env:BOT}') }],
  ['gemini-cli', { httpUrl: url, headers: headers('${BOT}') }],
  ['vscode', { type: 'http', url, headers: headers('${env:BOT}') }],
  ['windsurf', { serverUrl: url, headers: headers('${env:BOT}') }],
])('%s gets a URL and the variable of a token in the keys that it reads', (client, expected) => {
  expect(entryFor(findClient(client), { url, token: { env: 'BOT' } })).toEqual(expected);
});

test('Codex and Zed take a token that is written out, and Claude Desktop takes no URL', () => {
  const entryOf = (client) => entryFor(findClient(client), { url, token: { value: 'trk_abc' } });
  expect(entryOf('codex')).toEqual({ url, http_headers: headers('trk_abc') });
  expect(entryOf('zed')).toEqual({ url, headers: headers('trk_abc') });
  expect(() => entryOf('claude-desktop')).toThrow('only starts commands');
});
