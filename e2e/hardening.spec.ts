import { join } from 'node:path';
import { ROOT } from '../build/processes.ts';
import { documentWith } from './support/documents.ts';
import { expect, test } from './support/fixtures.ts';
import { button, heading, rows } from './support/steps.ts';

test('the page has the bridge and nothing of Node', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(heading(page)).toBeVisible();
  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);
  expect(await page.evaluate(() => Object.keys(window.toolrack))).toEqual(['request', 'on', 'pathOf']);
  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
});

test('the page can run no inline script, load nothing, go nowhere and get no permission', async ({ desk }) => {
  const outside = await desk.listen();
  const { page, electron } = await desk.open();
  await expect(heading(page)).toBeVisible();
  const address = page.url();

  const outcome = await page.evaluate(async (url) => {
    window.violations = [];
    document.addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
    const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields));
    add('script', { textContent: 'window.ran = true' });
    add('style', { textContent: 'body { color: red }' });
    add('img', { src: url });
    await fetch(url).catch(() => {});
    return { ran: 'ran' in window, opened: window.open(url), permission: await Notification.requestPermission() };
  }, outside.url);
  expect(outcome).toEqual({ ran: false, opened: null, permission: 'denied' });
  await expect
    .poll(() => page.evaluate(() => window.violations.toSorted()))
    .toEqual(['connect-src', 'img-src', 'script-src-elem', 'style-src-elem']);

  const stopped = await electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const verdict = new Promise((resolve) =>
      webContents.once('will-frame-navigate', (e) => resolve(e.defaultPrevented)),
    );
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return verdict;
  }, outside.url);
  expect(stopped).toBe(true);
  expect(page.url()).toBe(address);
  expect(outside.requests).toEqual([]);
});

test('the app itself stays within its policy, also while a pane is dragged', async ({ desk }) => {
  const { page } = await desk.open();
  await button(page, 'Try the sample API').click();
  await rows(page).first().click();
  const before = await page.getByRole('main').boundingBox();
  await page.mouse.move(before.x - 0.5, 400);
  await page.mouse.down();
  await page.mouse.move(before.x + 60, 400, { steps: 4 });
  await page.mouse.up();
  expect((await page.getByRole('main').boundingBox()).x).toBeGreaterThan(before.x + 50);
  await button(page, 'Add an agent').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect((await page.consoleMessages()).map((message) => message.text())).toEqual([]);
});

test('requests outside the contract, or from another page, are refused', async ({ desk }) => {
  const { page, electron } = await desk.open();
  await expect(heading(page)).toBeVisible();
  const borrowed = { allowPrivate: true, credentials: [{ secret: { keychain: 'an-id' } }] };
  for (const request of [
    ['library.secrets'],
    ['constructor'],
    ['library.addAgent', { name: 5, grants: [] }],
    ['library.addAgent', { name: 'a', grants: [], tokenHash: 'chosen' }],
    ['library.saveConnection', { group: 'a', name: 'b', isNew: true, connection: borrowed }],
  ]) {
    const reply = await page.evaluate(([name, input]) => window.toolrack.request(name, input), request);
    expect(JSON.parse(reply).failure.message).toMatch(/^Refused/);
  }

  const reply = await electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload, partition: 'unguarded' } });
      await other.loadURL('data:text/html,');
      return other.webContents.executeJavaScript("toolrack.request('library.overview')");
    },
    join(ROOT, 'out/preload/preload.cjs'),
  );
  expect(JSON.parse(reply).failure.message).toContain("not from Toolrack's own page");
});

test('markup in a document stays text', async ({ desk }) => {
  const outside = await desk.listen();
  const markup = `<img src="${outside.url}" onerror="window.ran=1"><a href="${outside.url}">link</a>`;
  const parameters = [{ name: 'q', in: 'query', description: markup, schema: { type: 'string' } }];
  const paths = { '/a': { get: { summary: markup, description: `**${markup}**`, parameters } } };
  const { page } = await desk.open(desk.file('markup.json', documentWith(paths, markup)));

  await expect(heading(page)).toHaveText(markup);
  await rows(page).first().click();
  await expect(page.getByRole('region', { name: 'Detail' })).toContainText('Inputs');
  await expect(page.getByRole('main').locator('img, a')).toHaveCount(0);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  expect(outside.requests).toEqual([]);
});
