import { describe, expect, test } from 'vitest';
import { findClient } from './clients.ts';
import { ConfigFile } from './config-file.ts';
import { diffOf } from './diff.ts';

const entry = { command: 'C:\\node.exe', args: ['a b', 'é'], env: { A: '1' } };
const other = { ...entry, args: ['new'] };

/** Every character of `before` is still there, in order. */
function expectOnlyAdded(before, after) {
  let at = 0;
  for (const sign of after) if (before.startsWith(sign, at)) at += sign.length;
  expect(before.slice(at)).toBe('');
}

describe.each([
  [
    'cursor',
    {
      empty: '',
      'only a comment': '// keep',
      'one line': '{"mcpServers":{"x":{"command":"y"}},"n":12345678901234567890}',
      'an empty section': '{\n\t"mcpServers": {}\n}\n',
      'no section': '// keep\n{\n    "theme": "dark", /* keep */\n}\n',
      'comments all round': '{\n  "mcpServers": { // keep\n    // keep\n    "x": {} // keep\n  }\n}',
      'a BOM and CRLF': '\uFEFF{\r\n  "mcpServers": {\r\n    "x": {} // keep\r\n  }\r\n}\r\n',
      'the section twice': '{"mcpServers": {"a": {}}, "mcpServers": {"x": {}}}',
    },
  ],
  [
    'codex',
    {
      empty: '',
      'no last line end': 'model = "o" # keep',
      others:
        '# keep\n[mcp_servers.x]\ncommand = \'y\' # keep\n\n[mcp_servers.x.env]\nA = "1"\n\n[tui] # keep\nn = 0x10\n',
      'an inline section': '# keep\nmcp_servers = { x = { command = "y" } }\n',
      'dotted keys': '# keep\nmcp_servers.x.command = "y"\n[tui]\nwhen = 2026-01-01\n',
      'a heading in a string': 'note = """\n[mcp_servers.toolrack]\n""" # keep\n',
      'a BOM and CRLF': '\uFEFF# keep\r\n[mcp_servers.x]\r\ncommand = "y"\r\n',
    },
  ],
])('a config of %s', (client, files) => {
  const config = new ConfigFile(findClient(client), 'file', 'toolrack');
  const comments = (text) => text.match(/keep/g)?.length;

  test.each(Object.entries(files))('with %s takes the entry, another, and none', (_, text) => {
    const added = config.withEntry(text, entry);
    expect(config.entryIn(added)).toEqual(entry);
    expectOnlyAdded(text, added);
    if (text.includes('\r')) expect(added).not.toMatch(/[^\r]\n/);

    const replaced = config.withEntry(added, other);
    expect(config.entryIn(replaced)).toEqual(other);
    const removed = config.withEntry(replaced, undefined);
    expect(config.entryIn(removed)).toBeUndefined();
    expect(comments(removed)).toBe(comments(text));
  });
});

test('removing the last entry keeps the comments beside it, and leaves no comma', () => {
  const config = new ConfigFile(findClient('cursor'), 'file', 'toolrack');
  const text = '{"mcpServers": {\n  "x": {}, // about x\n  "toolrack": {}\n  // end\n}}';
  expect(config.withEntry(text, undefined)).toBe('{"mcpServers": {\n  "x": {} // about x\n  // end\n}}');
});

test.each([
  ['cursor', '{\n"mcpServers": {', /JSON .*line 2/],
  ['cursor', '[]', /does not hold an object/],
  ['cursor', '{"mcpServers": []}', /not an object/],
  ['codex', 'a = 1\nkey = "hunter2\n', /TOML \(at line \d\)/],
  ['codex', '[a]\n[a]\n', /TOML/],
])('%s: %j is refused', (client, text, message) => {
  expect(() => new ConfigFile(findClient(client), 'file', 'toolrack').withEntry(text, entry)).toThrow(message);
});

test("a diff masks other servers' secrets on the lines that it must show", () => {
  const before = '{"x":{"env":{"API_KEY":"hunter2"},"args":["a1b2c3d4e5f6g7h8i9"]}}';
  const diff = diffOf('file', before, `{"y":"\${env:TOKEN}",${before.slice(1)}`);
  expect(diff).not.toMatch(/hunter2|a1b2/);
  expect(diff).toContain('${env:TOKEN}');
});
