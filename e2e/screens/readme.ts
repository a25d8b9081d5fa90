// The pictures in docs/images.
import { startGitea } from '../../build/gitea.ts';
import { button, field, rows } from '../support/steps.ts';

export default async function tour(desk, screen) {
  const gitea = await startGitea();
  desk.undo.push(gitea.stop);
  const { page } = await desk.open('--disable-lcd-text', `${gitea.url}/swagger.v1.json`);
  await screen('risk', page.getByRole('region', { name: 'Risk' }));

  await field(page, 'Tag').selectOption('issue');
  await button(page, 'Select all reads shown').click();
  await page.getByLabel('Search operations').fill('/issues');
  await rows(page).filter({ hasText: 'Delete a comment' }).first().locator('[data-toggle]').click();
  await rows(page).filter({ hasText: 'Create an issue' }).first().locator('[data-toggle]').click();
  await screen('preview', page.getByRole('heading', { name: 'Inputs' }));
}
