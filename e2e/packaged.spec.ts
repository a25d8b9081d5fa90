// The app as "npm run package" builds it, unpacked from its archive.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { chromium } from '@playwright/test';
import { packageApp } from '../build/package/package-app.ts';
import { freePort, polling, startDaemon } from '../build/processes.ts';
import { electronArguments } from '../src-main/cli/electron.ts';
import { notes } from '../test/support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { doGiteaJob } from './support/gitea-job.ts';
import { addAgent, configuration, connectTo, field, heading, saveAndPublish, selectAll } from './support/steps.ts';

test.skip(process.platform !== 'linux', 'Only the Linux package is tested.');

let scratch;
let installed;
const binary = () => join(installed, 'toolrack');

test.beforeAll(async () => {
  test.setTimeout(900_000);
  scratch = mkdtempSync(join(tmpdir(), 'toolrack-package-'));
  const [archive] = await packageApp(join(scratch, 'dist'));
  execFileSync('tar', ['-xf', archive, '-C', scratch]);
  installed = join(scratch, `toolrack-linux-${process.arch}`);
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A fuse keeps Playwright out of the main process, so it is given only the page. */
async function open(desk, ...args) {
  const port = await freePort();
  const env = { ...process.env, ...desk.env, TOOLRACK_NODE: undefined };
  const app = startDaemon(binary(), electronArguments(`--remote-debugging-port=${port}`, args), { env });
  desk.undo.push(app.stop);
  const url = `http://127.0.0.1:${port}`;
  await app.until(
    polling(async () => (await fetch(`${url}/json`).then((answer) => answer.text(), String)).includes('toolrack://')),
  );
  const [page] = (await chromium.connectOverCDP(url)).contexts()[0].pages();
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => desk.pageErrors.push(error.message));
  return { page, electron: { close: app.stop } };
}

test('the packaged app does the Gitea job', ({ desk }) => doGiteaJob(desk, (document) => open(desk, document)));

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(binary());
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  const off = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments'];
  expect([...off, 'GrantFileProtocolExtraPrivileges', 'OnlyLoadAppFromAsar'].filter(isOn)).toEqual([
    'OnlyLoadAppFromAsar',
  ]);
});

test('its client entry serves stdio with no Node and no display, also after an upgrade', async ({ desk }) => {
  const upstream = await desk.listen();
  const { page, electron } = await open(desk, desk.file('notes.json', notes()));
  await selectAll(page);
  await connectTo(page, upstream.url, 'from-the-keychain');
  await saveAndPublish(page);
  await addAgent(page, 'desktop');
  await field(page, 'Client').selectOption('Claude Desktop');
  const entry = JSON.parse(await configuration(page)).mcpServers.toolrack;
  await electron.close();

  // The launcher needs only `id`.
  const PATH = join(desk.folder, 'bin');
  mkdirSync(PATH);
  symlinkSync('/usr/bin/id', join(PATH, 'id'));
  const env = { ...entry.env, PATH };
  const callOnce = async () => {
    const client = await desk.client(new StdioClientTransport({ ...entry, env, stderr: 'ignore' }));
    expect((await client.callTool({ name: 'notes_get_me', arguments: {} })).structuredContent).toEqual({ data: [] });
    await client.close();
  };
  await callOnce();

  renameSync(installed, (installed = join(scratch, "the next version's folder")));
  const next = await open(desk);
  await expect(heading(next.page)).toBeVisible();
  await next.electron.close();
  await callOnce();
  expect(upstream.requests.map(({ headers }) => headers.authorization)).toEqual(
    Array(2).fill('Bearer from-the-keychain'),
  );

  // It ends by itself when its client does, and has written nothing but MCP.
  const server = spawn(entry.command, entry.args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
  let written = '';
  server.stdout.on('data', (chunk) => (written += chunk));
  server.stdin.end();
  expect([(await once(server, 'exit'))[0], written]).toEqual([0, '']);
});

test('it is offered under "Open with", and the editor stays the default', ({ desk }) => {
  const folder = (name) => join(desk.folder, name);
  const env = { PATH: process.env.PATH, HOME: folder('home'), XDG_DATA_DIRS: folder('system') };
  const run = (command, ...args) => execFileSync(command, args, { env, encoding: 'utf8' });
  const editor = folder('system/applications/editor.desktop');
  mkdirSync(dirname(editor), { recursive: true });
  writeFileSync(
    editor,
    '[Desktop Entry]\nType=Application\nName=Editor\nExec=cat %f\nMimeType=application/json;text/plain;\n',
  );
  run('update-desktop-database', dirname(editor));

  run(join(installed, 'add-to-desktop'));
  const applications = folder('home/.local/share/applications');
  run('desktop-file-validate', join(applications, 'toolrack.desktop'));
  expect(readFileSync(join(applications, 'toolrack.desktop'), 'utf8')).toContain(`Exec="${binary()}" %f`);
  for (const type of ['application/json', 'application/yaml']) {
    expect(readFileSync(join(applications, 'mimeinfo.cache'), 'utf8')).toContain(`${type}=toolrack.desktop`);
    expect(run('xdg-mime', 'query', 'default', type)).toBe('editor.desktop\n');
  }
});
