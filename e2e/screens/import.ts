// An import from start to end, on Gitea's document.
import { startGitea } from '../../build/gitea.ts';
import { button, field, heading, region, rows, tab } from '../support/steps.ts';

export default async function tour(desk, screen) {
  const gitea = await startGitea();
  desk.undo.push(gitea.stop);
  const { page } = await desk.open(`${gitea.url}/swagger.v1.json`);
  await screen('risk', region(page, 'Risk'));
  await field(page, 'Search operations').fill('nothing like this');
  await screen('no-match', button(page, 'Show all'));

  await field(page, 'Tag').selectOption('issue');
  await field(page, 'Search operations').fill('/issues');
  await button(page, 'Select all reads shown').click();
  await rows(page).filter({ hasText: 'Delete a comment' }).first().locator('[data-toggle]').click();
  await rows(page).filter({ hasText: 'Create an issue' }).first().locator('[data-toggle]').click();
  await screen('preview', page.getByRole('heading', { name: 'Inputs' }));
  await tab(page, 'Agent’s view').click();
  await screen('listed', page.getByRole('figure', { name: 'tool as listed' }));
  await tab(page, 'Edit').click();
  await field(page, 'Name').fill('create_issue');
  await screen('edit', rows(page).getByText('edited'));

  await button(page, 'Continue').click();
  await field(page, 'Secret').fill('not-the-token');
  await button(page, 'Continue').click();
  await screen('api-private', page.getByRole('alert'));
  await field(page, 'Allow private addresses').check();
  await button(page, 'Test the connection').click();
  await screen('api-refused', page.getByRole('status', { name: 'Test' }));
  await field(page, 'Secret').fill(gitea.token);
  await button(page, 'Test the connection').click();
  await screen('api', page.getByText('The API answered in'));
  await button(page, 'Continue').click();
  await page.getByRole('radio', { name: 'A new agent' }).check();
  await screen('access', field(page, 'Name'));
  await button(page, 'Continue').click();
  await screen('permissions', field(page, 'Allow changes'));
  await field(page, 'Allow changes').check();
  await button(page, 'Show the plan').click();
  await screen('plan', region(page, 'Plan'));
  await tab(page, 'Manifest').click();
  await screen('manifest', button(page, 'Save as a file…'));
  await button(page, 'Discard').click();
  await screen('discard', page.getByRole('dialog'));
  await button(page, 'Cancel').click();

  await button(page, 'Save and publish').click();
  await heading(page).getByText('my-agent').waitFor();
  await button(page, 'Toolrack').click();
  await screen('recent', region(page, 'Recent'));
}
