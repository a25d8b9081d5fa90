// The command as people install it: outside the checkout, with no Electron, display or keychain.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { ROOT } from '../build/processes.ts';
import { connect } from './support/command.ts';
import { notes } from './support/documents.ts';
import { withPackages } from './support/exported.ts';
import { fileWith, folderWith } from './support/folders.ts';
import { startUpstream } from './support/upstream.ts';

/** Without what the test's own npm and sandbox have set. */
const BARE = Object.fromEntries(
  Object.entries(process.env)
    .filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|DISPLAY|DBUS_|ELECTRON_|NODE_ENV|VITEST)/.test(name),
    )
    .map(([name, value]) => [name, name === 'PATH' ? value.replace(/[^:]*node_modules[^:]*:/g, '') : value]),
);
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env: BARE });

/** The checkout as it is now, with nothing built or installed. Other tests are running what is in its own out/. */
function freshCheckout() {
  const folder = folderWith();
  for (const name of readdirSync(ROOT)) {
    if (/^(node_modules|out|dist|\.cache|\.git|test-results|playwright-report)$/.test(name)) continue;
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  return folder;
}

async function tarball() {
  const folder = withPackages(freshCheckout());
  return join(folder, (await run(folder, 'npm', 'pack')).stdout.trim().split('\n').at(-1));
}

async function gitUrl() {
  const folder = freshCheckout();
  const git = (...args) => run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init', '--quiet');
  await git('add', '--all');
  await git('commit', '--quiet', '--no-gpg-sign', '--message', 'All');
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command works',
  async (_, make) => {
    const folder = folderWith({ 'package.json': {} });
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', await make());
    const installed = join(folder, 'node_modules/toolrack');
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'out', 'package.json', 'resources']);
    expect(readFileSync(join(installed, 'out/main/THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(/^undici \d.*\n\nMIT/m);
    expect(existsSync(join(folder, 'node_modules/electron'))).toBe(false);

    const command = join(folder, 'node_modules/.bin/toolrack');
    const toolrack = (...args) => run(folder, command, ...args);
    expect(JSON.parse((await toolrack('demo', '--json')).stdout).result.data).not.toHaveLength(0);

    const upstream = await startUpstream();
    const source = [fileWith(notes()), '--base-url', upstream.url, '--allow-private'];
    const client = await connect(
      new StdioClientTransport({ command, args: ['run', ...source], env: BARE, stderr: 'ignore' }),
    );
    expect((await client.callTool({ name: 'get_me', arguments: {} })).structuredContent).toEqual({
      data: { ok: true },
    });

    await toolrack('export', ...source, '--out', 'tools', '--read-only');
    expect(readdirSync(join(folder, 'tools'))).toEqual(['_shared', 'get-me.ts', 'list-notes.ts']);

    await expect(toolrack('open')).rejects.toThrow('npm install electron@');
  },
  900_000,
);
