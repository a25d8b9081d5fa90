import { expect, test, vi } from 'vitest';
import { clientEntries } from './client-entries.ts';

// An entry would otherwise name the bus of whoever runs this.
vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', '');

const url = 'http://127.0.0.1:4000/mcp';
const headers = { Authorization: 'Bearer trk_abc' };
const stdio = { command: 'C:\\Program Files\\Toolrack.exe', args: ['stdio', '--agent', 'my agent'], env: { A: '1' } };
const entries = clientEntries({ stdio }, { url, token: { value: 'trk_abc' } });
const entryOf = (name) => entries.find(({ title }) => title === name);
const textFor = (name) => entryOf(name).http ?? entryOf(name).stdio;

test.each([
  ['Claude Code', { mcpServers: { toolrack: { type: 'http', url, headers } } }],
  ['Claude Desktop', { mcpServers: { toolrack: stdio } }],
  ['Cursor', { mcpServers: { toolrack: { url, headers } } }],
  ['Gemini CLI', { mcpServers: { toolrack: { httpUrl: url, headers } } }],
  ['VS Code', { servers: { toolrack: { type: 'http', url, headers } } }],
  ['Windsurf', { mcpServers: { toolrack: { serverUrl: url, headers } } }],
  ['Zed', { context_servers: { toolrack: { url, headers } } }],
])('%s gets the keys that it reads', (client, expected) => {
  expect(JSON.parse(textFor(client))).toEqual(expected);
});

test('Codex gets TOML with http_headers, as it ignores headers', () => {
  expect(textFor('Codex')).toBe(
    `[mcp_servers.toolrack]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer trk_abc" }`,
  );
});

test('every client has an entry with no token', () => {
  for (const entry of entries) expect(entry.stdio).toMatch(/^(?![^]*trk_abc)[^]*my agent/);
});
