import { afterAll, beforeAll, expect, test } from 'vitest';
import { startGitea } from '../build/gitea.ts';
import { connectOverHttp, newToolrack, toolNames } from './support/command.ts';
import { everythingIn } from './support/folders.ts';

let gitea;
beforeAll(async () => void (gitea = await startGitea()), 300_000);
afterAll(() => gitea?.stop());

const askGitea = async (path) =>
  (await fetch(`${gitea.url}/api/v1${path}`, { headers: { Authorization: `token ${gitea.token}` } })).json();

test('from the command alone, an agent makes a repository and an issue in a real Gitea', async () => {
  const toolrack = newToolrack();
  const source = [`${gitea.url}/swagger.v1.json`, '--group', 'gitea', '--allow-private', '--secret-stdin', '--yes'];
  const { plan, auth } = await toolrack.json(['import', ...source], { input: `${gitea.token}\n` });
  expect(plan).toHaveLength(467);
  expect(auth).toEqual(['header:Authorization with the prefix "token " (scheme AuthorizationHeaderToken)']);
  await toolrack.json(['tools', 'publish', '--all', '--group', 'gitea']);
  const { token } = await toolrack.json([
    'agents',
    'add',
    'builder',
    '--grant',
    'gitea',
    '--allow-writes',
    '--mode',
    'direct',
  ]);

  const agent = await connectOverHttp(await toolrack.serve(), token);
  expect((await toolNames(agent)).filter((name) => name.startsWith('gitea_'))).toHaveLength(467);
  const call = async (name, args) => {
    const result = await agent.callTool({ name: `gitea_${name}`, arguments: args });
    expect(JSON.stringify(result)).not.toContain(gitea.token);
    expect(result.isError, result.content[0].text).toBeFalsy();
    return result.structuredContent.data;
  };
  const repository = { owner: 'tester', repo: 'garden' };
  await call('create_current_user_repo', { name: 'garden', private: true });
  await call('issue_create_issue', { ...repository, title: 'Water the ferns', body: 'Twice a week: 50 % & more' });
  expect(await call('issue_list_issues', repository)).toMatchObject([{ number: 1, title: 'Water the ferns' }]);
  const attachment = { filename: 'näme.txt', base64: Buffer.from('fern').toString('base64') };
  await call('issue_create_issue_attachment', { ...repository, index: 1, attachment });

  const deletion = await agent.callTool({ name: 'gitea_repo_delete', arguments: repository });
  expect(deletion).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('approve') }] });
  expect(await askGitea('/repos/tester/garden')).toMatchObject({ private: true });
  expect(await askGitea('/repos/tester/garden/issues/1')).toMatchObject({
    body: 'Twice a week: 50 % & more',
    assets: [{ name: 'näme.txt', size: 4 }],
  });
  expect(everythingIn(toolrack.home)).not.toContain(gitea.token);
  expect(everythingIn(toolrack.home)).not.toContain(token);
}, 120_000);
