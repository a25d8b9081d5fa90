import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from '@playwright/test';
import { ROOT } from '../../build/processes.ts';
import { listenOnLoopback } from '../../src-main/base/listen.ts';
import { documentWith } from './documents.ts';
import { button, rows, sidebar } from './steps.ts';

const responses = { 200: { description: 'Done' } };
const id = { name: 'id', in: 'path', required: true, schema: { type: 'integer', format: 'int64' } };
const limit = { name: 'limit', in: 'query', description: 'How many at most', schema: { type: 'integer' } };
const order = {
  type: 'object',
  required: ['item'],
  properties: {
    item: { type: 'integer', format: 'int64' },
    speed: { type: 'string', enum: ['slow', 'fast'] },
    ...Object.fromEntries(['street', 'town', 'country', 'note'].map((name) => [name, { type: 'string' }])),
  },
};

const photo = { type: 'object', required: ['photo'], properties: { photo: { type: 'string', format: 'binary' } } };

/** `filters` are further parameters of `list_orders`. */
export function shop(filters = []) {
  const requestBody = { required: true, content: { 'application/json': { schema: order } } };
  const paths = {
    '/orders': {
      get: {
        operationId: 'listOrders',
        summary: 'List orders, newest first',
        parameters: [limit, ...filters],
        responses,
      },
      post: { operationId: 'addOrder', summary: 'Place an order for one item', requestBody, responses },
    },
    '/orders/{id}': {
      get: { operationId: 'getOrder', parameters: [id], responses },
      delete: { operationId: 'deleteOrder', summary: 'Delete order', parameters: [id], responses },
    },
  };
  return documentWith(paths, 'Shop');
}

/** An API with one operation, which takes a file. */
export function album() {
  const requestBody = { required: true, content: { 'multipart/form-data': { schema: photo } } };
  const post = { operationId: 'addPhoto', summary: 'Add a photo, and get its thumbnail', requestBody, responses };
  return documentWith({ '/photos': { post } }, 'Album');
}

export const LONG = '9007199254740993';
export const PICTURE = join(ROOT, 'resources', 'icon.png');

/** An API that notes each body. It answers with a long integer and some markup, and under /photos with an image. */
export async function startApi(desk) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push((await buffer(request)).toString('latin1'));
    if (request.url === '/photos') return response.setHeader('content-type', 'image/png').end(readFileSync(PICTURE));
    response.setHeader('content-type', 'application/json').end(`{"id":${LONG},"note":"<img src=x>"}`);
  });
  const { url, close } = await listenOnLoopback(server, 0);
  desk.undo.push(close);
  return { url, bodies };
}

export function publish(desk, file, url, ...flags) {
  return desk.command('import', file, '--base-url', url, '--allow-private', '--publish', '--yes', ...flags);
}

/** Opens the window on the published group `shop`, whose API is at `url`. */
export async function openShop(desk, url, ...flags) {
  // These tests walk through many screens, and run axe on each.
  test.slow();
  await publish(desk, desk.file('shop.json', shop()), url, ...flags);
  const app = await desk.open();
  await button(sidebar(app.page), 'shop 4').click();
  return app;
}

export const row = (page, name) => rows(page).filter({ hasText: name });
export const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

export async function choose(page, menu, item) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export const radio = (scope, name) => scope.getByRole('radio', { name, exact: true });
export const answer = (page) => page.getByRole('region', { name: 'Answer' });

export async function pickFile(page, name, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(path);
}

/** Playwright cannot reach the system's own dialog for a folder. */
export function willChooseFolder(electron, folder) {
  return electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, folder);
}

export async function confirm(page, name, action) {
  await page.getByLabel(/to confirm/).fill(name);
  await button(page.getByRole('dialog'), action).click();
}

export async function runCommand(page, label) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: /command/i }).fill(label);
  await page.keyboard.press('Enter');
}
