// Makes the README's picture. "npm run screenshots" runs it.
import { join } from 'node:path';
import { startGitea } from '../build/gitea.ts';
import { ROOT } from '../build/processes.ts';
import { launchApp } from './support/launch.ts';
import { button, rows } from './support/steps.ts';

const gitea = await startGitea();
try {
  const { electron, page } = await launchApp(['--force-device-scale-factor=1.5', `${gitea.url}/swagger.v1.json`], {});
  await page.getByLabel('Search operations').fill('issue');
  await button(page, 'Select all reads shown').click();
  await rows(page).filter({ hasText: 'Create an issue' }).first().click();
  await page.getByRole('heading', { name: 'Inputs' }).waitFor();
  await page.getByText('MCP server running').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, 'docs', 'images', 'preview.png') });
  await electron.close();
} finally {
  await gitea.stop();
}
