import { expect } from '@playwright/test';

// What a person does in the window, by the names that they see.

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const rows = (page) => page.getByRole('listbox').getByRole('option');
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });
export const sidebar = (page) => page.getByRole('navigation');

export async function selectByName(page, name) {
  await page.getByLabel('Search operations').fill(name);
  await rows(page).first().locator('[data-toggle]').click();
  await expect(page.getByRole('region', { name: 'Detail' }).getByRole('heading', { level: 2 })).toHaveText(name);
}

export async function selectAll(page) {
  await page.getByLabel('Select all that are shown').check();
  await button(page, 'Continue').click();
}

export async function connectTo(page, baseUrl, secret) {
  await field(page, 'Base URL').fill(baseUrl);
  await field(page, 'Allow private addresses').check();
  if (secret) await field(page, 'Secret').fill(secret);
}

export async function saveAndPublish(page) {
  await button(page, 'Show the plan').click();
  await field(page, 'Publish now').check();
  await button(page, 'Save and publish').click();
  await expect(page.getByRole('region', { name: 'Group' })).toBeVisible();
}

/** From a group's page. Gives the client configuration that the window then shows. */
export async function addAgent(page, name, { changes = false } = {}) {
  await button(page.getByRole('main'), 'Add an agent').click();
  await field(page, 'Name').fill(name);
  if (changes) await page.getByLabel(/^Changes in/).check();
  await button(page, 'Add the agent').click();
  return httpConfiguration(page);
}

/** The entry for HTTP, which is the one that holds the token. */
export async function httpConfiguration(page) {
  await page.getByRole('radio', { name: 'Over HTTP' }).check();
  return configuration(page);
}

export function configuration(page) {
  return page.getByRole('figure', { name: 'configuration' }).locator('pre').innerText();
}
