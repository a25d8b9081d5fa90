import { startGitea } from '../../build/gitea.ts';
import { button, connectTo, field, heading, rows } from '../support/steps.ts';

export default async function tour(desk, screen) {
  const gitea = await startGitea();
  desk.undo.push(gitea.stop);
  const { page } = await desk.open();
  await screen('welcome', page.getByText('MCP server running'));
  await button(page, 'Open a URL').click();
  await field(page, 'URL').fill(`${gitea.url}/swagger.v1.json`);
  await button(page, 'Open').click();
  await screen('risk', page.getByRole('region', { name: 'Risk' }));

  await field(page, 'Tag').selectOption('issue');
  await button(page, 'Select all reads shown').click();
  await page.getByLabel('Search operations').fill('/issues');
  await rows(page).filter({ hasText: 'Delete a comment' }).first().locator('[data-toggle]').click();
  await rows(page).filter({ hasText: 'Create an issue' }).first().locator('[data-toggle]').click();
  await screen('preview', page.getByRole('heading', { name: 'Inputs' }));
  await page.getByRole('tab', { name: 'Agent’s view' }).click();
  await screen('listed', page.getByRole('figure', { name: 'tool as listed' }));
  await page.getByRole('tab', { name: 'Edit' }).click();
  await field(page, 'Name').fill('create_issue');
  await screen('edit', rows(page).getByText('edited'));

  await button(page, 'Continue').click();
  await connectTo(page, `${gitea.url}/api/v1`, gitea.token);
  await button(page, 'Test the connection').click();
  await screen('api', page.getByText('The API answered'));
  await button(page, 'Continue').click();
  await page.getByRole('radio', { name: 'A new agent' }).check();
  await field(page, 'Name').fill('claude-code');
  await screen('access', field(page, 'Name'));
  await button(page, 'Continue').click();
  await field(page, 'Allow changes').check();
  await screen('permissions', field(page, 'Allow changes'));
  await button(page, 'Show the plan').click();
  await page.getByRole('tab', { name: 'Manifest' }).waitFor();
  await screen('plan', rows(page).first());
  await page.getByRole('tab', { name: 'Manifest' }).click();
  await screen('review', button(page, 'Save as a file…'));

  await button(page, 'Save and publish').click();
  await heading(page).getByText('claude-code').waitFor();
  await button(page, 'Toolrack').click();
  await screen('recent', page.getByRole('region', { name: 'Recent' }));
}
