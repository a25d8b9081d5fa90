import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Fails on a serious or critical fault of the screen in view, in light or in dark. */
export async function expectAccessible(page, name = 'The screen') {
  // Evaluated, as the page's content security policy allows no added script.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the two.
    const rules = colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {};
    const { violations } = await page.evaluate((options) => window.axe.run(options), {
      ...rules,
      preload: false,
      resultTypes: ['violations'],
    });
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    expect.soft(faults, `${name}, in ${colorScheme}`).toEqual([]);
  }
}
