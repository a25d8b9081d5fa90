// Exports of real documents, judged by tsc, by xmcp and by a real Gitea.
import { execFile } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { whyClientsRefuse } from '../bench/client-rules.ts';
import { corpusFolder } from '../bench/corpus-folder.ts';
import { startGitea } from '../build/gitea.ts';
import { ROOT } from '../build/processes.ts';
import { xmcpPackages } from '../build/xmcp.ts';
import { connect, newToolrack } from './support/command.ts';
import { exportedServer, typeErrorsIn, withPackages } from './support/exported.ts';
import { folderWith } from './support/folders.ts';

const LONG = 600_000;
let gitea;
beforeAll(async () => void (gitea = await startGitea()), LONG);
afterAll(() => gitea?.stop());

const giteaDocument = () => `${gitea.url}/swagger.v1.json`;
const exportTo = (out, source, ...flags) =>
  newToolrack().json(['export', source, '--out', out, '--base-url', `${gitea.url}/api/v1`, ...flags]);

test.each([
  ['GitHub', 1234, () => join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json')],
  ['Stripe', 452, () => join(corpusFolder(), 'stripe.com.json')],
  ['Gitea', 467, giteaDocument],
])(
  "all of %s's %i tools pass strict tsc",
  async (_, count, source) => {
    const out = withPackages(folderWith());
    expect((await exportTo(out, source(), '--server')).skipped).toEqual([]);
    expect(readdirSync(out).filter((name) => /^[a-z][a-z\d-]*\.ts$/.test(name))).toHaveLength(count);
    expect(await typeErrorsIn(out)).toBe('');
  },
  LONG,
);

async function doGiteaJob(client, repo) {
  const call = async (name, args) => {
    const result = await client.callTool({ name, arguments: args });
    expect(result.isError, result.content[0].text).toBeFalsy();
    expect(JSON.stringify(result)).not.toContain(gitea.token);
    return result.structuredContent.data;
  };
  const repository = { owner: 'tester', repo };
  await call('create_current_user_repo', { name: repo, private: true });
  await call('issue_create_issue', { ...repository, title: 'Water the ferns', body: '50 % & more' });
  expect(await call('issue_list_issues', repository)).toMatchObject([{ number: 1, title: 'Water the ferns' }]);
  const attachment = { filename: 'näme.txt', base64: btoa('fern') };
  await call('issue_create_issue_attachment', { ...repository, index: 1, attachment });
  const missing = await client.callTool({ name: 'issue_list_issues', arguments: { ...repository, repo: 'none' } });
  expect(missing).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('404') }] });

  const headers = { Authorization: `token ${gitea.token}` };
  const issue = await (await fetch(`${gitea.url}/api/v1/repos/tester/${repo}/issues/1`, { headers })).json();
  expect(issue).toMatchObject({ body: '50 % & more', assets: [{ name: 'näme.txt', size: 4 }] });
}

test(
  'the exported Gitea server, with only what its package.json installs, makes a repository and an issue',
  async () => {
    const out = folderWith();
    await exportTo(out, giteaDocument(), '--server');
    await promisify(execFile)('npm', ['install', '--omit=dev', '--prefer-offline', '--no-audit'], { cwd: out });
    const client = await exportedServer(out, ['--allow-writes'], { GITEA_API_SECRET: gitea.token });
    const { tools } = await client.listTools();
    expect(tools).toHaveLength(467);
    expect(tools.flatMap(whyClientsRefuse)).toEqual([]);
    await doGiteaJob(client, 'own-server');
  },
  LONG,
);

test(
  'a real xmcp project builds an export as it is, and serves it',
  async () => {
    const project = folderWith({
      'package.json': { name: 'mine', version: '1.0.0', private: true },
      'xmcp.config.ts': 'export default { stdio: true, paths: { prompts: false, resources: false } };',
      'tsconfig.json': {
        compilerOptions: {
          target: 'es2017',
          module: 'commonjs',
          strict: true,
          esModuleInterop: true,
          skipLibCheck: true,
        },
        include: ['src/**/*.ts'],
      },
      'src/tools/greet.ts': 'export default function greet() { return "Hello"; }',
    });
    symlinkSync(xmcpPackages(), join(project, 'node_modules'), 'junction');
    const selection = ['--include', 'issue*', '--operations', 'createCurrentUserRepo'];
    const report = await exportTo(join(project, 'src/tools'), giteaDocument(), ...selection, '--secret-env', 'TOKEN');
    const env = { ...process.env, XMCP_TELEMETRY_DISABLED: 'true', TOKEN: gitea.token };
    await promisify(execFile)(process.execPath, ['node_modules/xmcp/dist/cli.js', 'build'], { cwd: project, env });

    const args = [join(project, 'dist/stdio.js')];
    const transport = new StdioClientTransport({ command: process.execPath, args, env, stderr: 'pipe' });
    let complaints = '';
    transport.stderr.on('data', (chunk) => (complaints += chunk));
    const client = await connect(transport);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual(['greet', ...report.tools.map(({ tool }) => tool)].sort());
    expect(tools.find(({ name }) => name === 'issue_delete').annotations.destructiveHint).toBe(true);
    await doGiteaJob(client, 'in-xmcp');
    expect(complaints).not.toMatch(/skipped|invalid/i);
  },
  LONG,
);
