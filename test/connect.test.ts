import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse as parseToml } from '@decimalturn/toml-patch';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLIENTS } from '../src-main/clients/clients.ts';
import { planConnect, planUndo } from '../src-main/clients/connect.ts';
import { stdioCommand } from '../src-main/clients/entries.ts';
import { COMMAND, connect, newToolrack, toolNames } from './support/command.ts';
import { documentOf } from './support/documents.ts';
import { everythingIn, fileWith, folderWith } from './support/folders.ts';
import { startUpstream } from './support/upstream.ts';

const OVERRIDES = [
  'XDG_CONFIG_HOME',
  'APPDATA',
  'CLAUDE_CONFIG_DIR',
  'CODEX_HOME',
  'GEMINI_CLI_HOME',
  'LOCALAPPDATA',
  'VSCODE_PORTABLE',
  'VSCODE_APPDATA',
];
const CURSOR = '.cursor/mcp.json';
const MINE = '{\n  // mine\n  "mcpServers": {\n    "other": { "command": "x", "env": { "KEY": "hunter2" } }\n  }\n}\n';

/** A person with a home of their own, one published tool and the agent `bot`. */
async function person(files) {
  const home = folderWith(files);
  const variables = { HOME: home, USERPROFILE: home, ...Object.fromEntries(OVERRIDES.map((name) => [name, ''])) };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const toolrack = newToolrack({ SHOP_KEY: 'the-shop-secret' });
  const document = fileWith(documentOf({ 'GET /orders': { operationId: 'listOrders' } }));
  const connection = ['--base-url', 'http://127.0.0.1:9', '--auth', 'bearer', '--secret-env', 'SHOP_KEY'];
  await toolrack.json(['import', document, '--group', 'shop', ...connection, '--publish', '--yes']);
  const { token } = await toolrack.json(['agents', 'add', 'bot', '--grant', 'shop']);
  const reach = { stdio: stdioCommand(process.execPath, join(COMMAND, '..'), toolrack.home, 'bot') };
  return { home, toolrack, token, reach, read: (file) => readFileSync(join(home, file), 'utf8') };
}

test('each client gets an entry that starts the agent and holds no secret, and undo leaves nothing', async () => {
  const { home, toolrack, token } = await person();
  for (const { id, section, format } of CLIENTS) {
    const { file, tools } = await toolrack.json(['agents', 'connect', 'bot', '--client', id, '--yes']);
    expect([file.startsWith(home), tools > 0]).toEqual([true, true]);
    const text = readFileSync(file, 'utf8');
    expect(text).not.toMatch(new RegExp(`${token}|the-shop-secret`));
    expect(text.includes('SHOP_KEY')).toBe(!['claude-code', 'claude-desktop', 'gemini-cli', 'zed'].includes(id));
    const { args } = (format === 'toml' ? parseToml : parse)(text)[section].toolrack;
    expect(args).toEqual([COMMAND, 'stdio', '--agent', 'bot']);
    await planUndo({ client: id }, 'bot').apply();
  }
  expect(everythingIn(home)).toBe('');
}, 120_000);

test('an entry reaches the keychain from a client that passes little of its environment on', async () => {
  const { toolrack, read } = await person();
  const api = await startUpstream();
  const connection = ['--base-url', api.url, '--allow-private', '--auth', 'bearer', '--secret-stdin', '--yes'];
  await toolrack.json(['connections', 'set', 'shop', ...connection], { input: 'from-the-keychain\n' });
  await toolrack.json(['agents', 'connect', 'bot', 'cursor', '--yes']);
  const client = await connect(new StdioClientTransport(parse(read(CURSOR)).mcpServers.toolrack));
  await client.callTool({ name: 'shop_list_orders' });
  expect(api.requests).toMatchObject([{ headers: { authorization: 'Bearer from-the-keychain' } }]);
});

test('the diff comes first, a backup is kept, and undo gives back every byte', async () => {
  const { home, toolrack, read } = await person({ [CURSOR]: MINE });
  const command = ['agents', 'connect', 'bot', 'cursor'];
  const unasked = await toolrack.run(command);
  expect(unasked).toMatchObject({ code: 1, stdout: expect.stringContaining('+    "toolrack": {') });
  expect(unasked.stdout).not.toContain('hunter2');
  expect(await toolrack.json([...command, '--dry-run'])).toMatchObject({ changed: false });
  expect(everythingIn(home)).toBe(MINE);

  const { backup } = await toolrack.json([...command, '--yes']);
  expect(readFileSync(backup, 'utf8')).toBe(MINE);
  const client = await connect(new StdioClientTransport(parse(read(CURSOR)).mcpServers.toolrack));
  const { tools } = await client.listTools();
  expect(await toolNames(client)).toEqual(['shop_list_orders']);
  expect(await toolrack.json(command)).toMatchObject({ changed: false, diff: '', tools: tools.length });

  await toolrack.json([...command, '--undo', '--yes']);
  expect(everythingIn(home)).toBe(MINE);
});

test('what the client or the person writes in between is kept, and a link stays a link', async () => {
  const earlier = { command: 'old', timeout: 5 };
  const { home, reach, read } = await person({ real: { mcpServers: { toolrack: earlier } } });
  const place = { client: 'claude-code' };
  const link = join(home, '.claude.json');
  symlinkSync('real', link);
  const add = (key) => writeFileSync(link, JSON.stringify({ ...JSON.parse(read('real')), [key]: 1 }));

  const plan = planConnect(place, reach);
  add('during');
  await plan.apply();
  expect(JSON.parse(read('real')).mcpServers.toolrack).toMatchObject({ ...reach.stdio, timeout: 5 });
  add('after');
  expect(() => planUndo(place, 'another')).toThrow('is for the agent bot');
  await planUndo(place, 'bot').apply();
  expect(JSON.parse(read('real'))).toEqual({ mcpServers: { toolrack: earlier }, during: 1, after: 1 });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(() => planUndo(place, 'bot')).toThrow("is not Toolrack's");
});

test("undo leaves another server's entry alone", () => {
  const other = { url: 'https://example.com/mcp', headers: { Authorization: 'Bearer theirs' } };
  const config = fileWith({ mcpServers: { other } });
  expect(() => planUndo({ client: 'cursor', config, name: 'other' }, 'bot')).toThrow("is not Toolrack's");
});

test('a broken config, an unknown agent and an unknown client change nothing', async () => {
  const { home, toolrack, read } = await person({ [CURSOR]: '{"mcpServers": {' });
  const run = (...args) => toolrack.run(['agents', 'connect', ...args, '--yes']);
  expect(await run('bot', 'cursor')).toMatchObject({ code: 1, stderr: expect.stringContaining('cannot be parsed') });
  expect(await run('nobody', 'zed')).toMatchObject({ code: 1, stderr: expect.stringContaining('nobody') });
  expect(await run('bot', 'emacs')).toMatchObject({ code: 2, stderr: expect.stringContaining('claude-code') });
  expect([read(CURSOR), readdirSync(home, { recursive: true }).length]).toEqual(['{"mcpServers": {', 2]);
});

test('an entry for a URL names the variable of its token, and is written only if the token works', async () => {
  const { home, toolrack, token, read } = await person();
  const url = await toolrack.serve();
  const command = ['agents', 'connect', 'bot', 'vscode', '--project', home, '--url', url, '--yes'];
  const refused = await toolrack.run([...command, '--token-env', 'BOT'], { env: { BOT: 'wrong' } });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('401') });
  expect(existsSync(join(home, '.vscode'))).toBe(false);

  await toolrack.json([...command, '--token-env', 'BOT'], { env: { BOT: token } });
  const headers = { Authorization: 'Bearer ${env:BOT}' };
  expect(parse(read('.vscode/mcp.json'))).toEqual({ servers: { toolrack: { type: 'http', url, headers } } });

  const { diff } = await toolrack.json([...command, '--token-stdin'], { input: token });
  expect([diff.includes(token), read('.vscode/mcp.json').includes(token)]).toEqual([false, true]);
});
