import { afterAll, beforeAll, expect, test } from 'vitest';
import { startGitea } from '../build/gitea.ts';
import { connectOverHttp, newToolrack, toolNames } from './support/command.ts';

let gitea;
beforeAll(async () => void (gitea = await startGitea()), 300_000);
afterAll(() => gitea?.stop());

test('knowing no tool by name, an agent makes a repository and an issue in a real Gitea', async () => {
  const toolrack = newToolrack();
  const source = [`${gitea.url}/swagger.v1.json`, '--group', 'gitea', '--allow-private', '--secret-stdin'];
  await toolrack.json(['import', ...source, '--yes', '--publish'], { input: `${gitea.token}\n` });
  const { token } = await toolrack.json(['agents', 'add', 'builder', '--grant', 'gitea', '--allow-writes']);
  const agent = await connectOverHttp(await toolrack.serve(), token);
  expect(await toolNames(agent)).toEqual(['search_tools', 'describe_tool', 'call_read_tool', 'call_write_tool']);

  const use = async (name, args) => {
    const result = await agent.callTool({ name, arguments: args });
    expect(JSON.stringify(result)).not.toContain(gitea.token);
    expect(result.isError, result.content[0].text).toBeFalsy();
    return result.structuredContent.data;
  };
  const find = async (query) => use('describe_tool', { name: (await use('search_tools', { query })).tools[0].name });
  const ask = async (query, args, select) => {
    const { name, callWith, inputSchema } = await find(query);
    expect(Object.keys(inputSchema.properties)).toEqual(expect.arrayContaining(Object.keys(args)));
    return use(callWith, { name, arguments: args, select });
  };

  const repository = { owner: await ask('who am I', {}, 'login'), repo: 'garden' };
  expect(await ask('make a new repo', { name: 'garden', private: true }, 'full_name')).toBe('tester/garden');
  expect(await ask('open an issue', { ...repository, title: 'Water the ferns' }, 'number')).toBe(1);
  await ask('comment on an issue', { ...repository, index: 1, body: 'Done' });
  expect((await find('issues of a repo')).answer).toMatch(/^\[\{.*title: string/);
  expect(await ask('issues of a repo', repository, '[].{title: title, comments: comments}')).toEqual([
    { title: 'Water the ferns', comments: 1 },
  ]);

  const { name } = await find('delete a repository');
  const deletion = await agent.callTool({ name: 'call_write_tool', arguments: { name, arguments: repository } });
  expect(deletion).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('approve') }] });
  const headers = { Authorization: `token ${gitea.token}` };
  const stored = await fetch(`${gitea.url}/api/v1/repos/tester/garden`, { headers });
  expect(await stored.json()).toMatchObject({ private: true, open_issues_count: 1 });
}, 120_000);
