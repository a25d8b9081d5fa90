import { test } from '@playwright/test';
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

/** Opens the window on the published group `shop`, whose API is at `url`. */
export async function openShop(desk, url, ...flags) {
  // These tests walk through many screens, and run axe on each.
  test.slow();
  const file = desk.file('shop.json', shop());
  await desk.command('import', file, '--base-url', url, '--allow-private', '--publish', '--yes', ...flags);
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
