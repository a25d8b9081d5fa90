import { startGitea } from '../../build/gitea.ts';
import { expect } from './fixtures.ts';
import { addAgent, button, connectTo, field, heading, rows, selectByName } from './steps.ts';

/** From Gitea's document to an agent's repository and issue, in the app that `open` starts. */
export async function doGiteaJob(desk, open) {
  const gitea = await startGitea();
  desk.undo.push(gitea.stop);
  const askGitea = async (path) =>
    (await fetch(`${gitea.url}/api/v1${path}`, { headers: { authorization: `Bearer ${gitea.token}` } })).json();
  // The address that Gitea's own pages link to, which shows the document.
  const { page, electron } = await open(`${gitea.url}/api/swagger`);

  await expect(heading(page)).toHaveText('Gitea API');
  await expect(page.getByText('467 operations')).toBeVisible();
  await expect(page.getByText('Nothing selected')).toBeVisible();
  for (const name of ['create_current_user_repo', 'issue_create_issue', 'issue_list_issues']) {
    await selectByName(page, name);
  }
  await button(page, 'Continue').click();
  await connectTo(page, `${gitea.url}/api/v1`, gitea.token);
  await field(page, 'Group').fill('gitea');
  await button(page, 'Show the plan').click();

  await expect(page.getByRole('region', { name: 'Plan' })).toContainText(`From the keychain, sent to ${gitea.url}`);
  expect(JSON.parse(await desk.command('tools', 'list', '--json')).tools).toEqual([]);
  await button(page, 'Save as drafts').click();
  await button(page, 'Publish 3 drafts').click();
  await expect(rows(page).filter({ hasText: 'published' })).toHaveCount(3);
  const configuration = await addAgent(page, 'coder', { changes: true });

  const client = await desk.clientFrom(configuration);
  const seen = [await client.listTools()];
  const call = async (name, input) => {
    const result = await client.callTool({ name, arguments: input });
    seen.push(result);
    expect(result.isError, JSON.stringify(result.content)).toBeFalsy();
    return result.structuredContent.data;
  };
  const repository = { owner: 'tester', repo: 'from-an-agent' };
  await call('gitea_create_current_user_repo', { name: repository.repo, private: true });
  await call('gitea_issue_create_issue', { ...repository, title: 'It works', body: 'All the way through.' });
  expect(await call('gitea_issue_list_issues', repository)).toMatchObject([{ number: 1, title: 'It works' }]);

  expect(await askGitea('/repos/tester/from-an-agent')).toMatchObject({ private: true, open_issues_count: 1 });
  expect(await askGitea('/repos/tester/from-an-agent/issues/1')).toMatchObject({ body: 'All the way through.' });

  const overview = await page.evaluate(() => window.toolrack.request('library.overview'));
  expect(JSON.stringify([seen, overview, await page.content()])).not.toContain(gitea.token);
  const agentToken = /trk_[\w-]+/.exec(configuration)[0];
  await electron.close();
  expect(desk.filesHolding('issue_create_issue')).not.toEqual([]);
  expect(desk.filesHolding(gitea.token)).toEqual([]);
  expect(desk.filesHolding(agentToken)).toEqual([]);
  expect(await desk.keychainEntry()()).toBe(gitea.token);
}
