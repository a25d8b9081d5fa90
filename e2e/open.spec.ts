import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { notes } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { heading } from './support/steps.ts';

test('"toolrack open" returns and leaves the app serving', async ({ desk }) => {
  test.skip(process.platform !== 'linux', 'The test finds the app again through a lock file that Linux has.');
  await desk.command('open');
  const status = () => fetch(`http://127.0.0.1:${desk.port}/mcp`).then((response) => response.status, String);
  await expect.poll(status).toBe(401);

  const pid = readlinkSync(join(desk.home, 'window', 'SingletonLock'))
    .split('-')
    .at(-1);
  process.kill(Number(pid));
  await expect.poll(() => existsSync(`/proc/${pid}/exe`)).toBe(false);
});

test('"toolrack open" hands its source to the app that is already open on that library', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(page.getByText('MCP server running')).toBeVisible();
  await desk.command('open', desk.file('notes.json', notes));
  await expect(heading(page)).toHaveText('Notes');
  expect(electron.windows()).toHaveLength(1);
});

test('"toolrack open" says what to do when Electron is missing', async ({ desk }) => {
  desk.env.ELECTRON_OVERRIDE_DIST_PATH = desk.folder;
  await expect(desk.command('open')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('npm start') });
});

test('"toolrack open" says so when there is no display', async ({ desk }) => {
  test.skip(process.platform !== 'linux', 'Other systems always have one.');
  desk.env.DISPLAY = '';
  await expect(desk.command('open')).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('no display') });
});
