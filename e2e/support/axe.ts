import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Fails on any serious or critical fault that axe finds on the screen as it is. */
export async function expectAccessible(page, name) {
  // Evaluated, as the page's content security policy allows no added script.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect.soft(faults, name).toEqual([]);
}
