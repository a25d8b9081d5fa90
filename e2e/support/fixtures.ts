import { test as base, expect } from '@playwright/test';
import { Desk } from './desk.ts';

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs
  desk: async ({}, use) => {
    const desk = await Desk.make();
    await use(desk);
    await desk.clear();
    expect(desk.pageErrors).toEqual([]);
  },
});
