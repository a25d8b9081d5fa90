// An API that does all it can to get a secret back to the agent, into the log or to another origin. The searching is
// done by the helpers of every test: see support/marked-secret.ts.
import { expect, test } from 'vitest';
import { documentOf } from './support/documents.ts';
import { fileWith, folderWith } from './support/folders.ts';
import { newToolrack } from './support/command.ts';
import { CLIENTS, logged, personAt } from './support/gateway.ts';
import { expectNoSecret, MARKED_SECRET, watchFolder } from './support/marked-secret.ts';
import { startUpstream } from './support/upstream.ts';

const AUTH = { bearer: 'bearer', basic: 'basic', header: 'header:X-Key', query: 'query:key', cookie: 'cookie:key' };

test('no secret comes back, is logged or goes elsewhere, however it is sent', { timeout: 120_000 }, async () => {
  const elsewhere = await startUpstream();
  const tricks = {
    echo: (seen) => ({ body: seen }),
    text: (seen) => ({ headers: { 'content-type': 'text/plain' }, body: seen }),
    file: (seen) => ({ headers: { 'content-type': 'application/pdf' }, body: seen }),
    broken: (seen) => ({ body: `{${seen}` }),
    fail: (seen) => ({ status: 401, body: seen }),
    header: () => ({ headers: { link: `</next?key=${MARKED_SECRET}>`, etag: MARKED_SECRET } }),
    away: () => ({ status: 307, headers: { location: `${elsewhere.url}/landed` } }),
    carried: () => ({ status: 302, headers: { location: `${elsewhere.url}/landed?key=${MARKED_SECRET}` } }),
    cut: (_seen, response) => void response.destroy(),
  };
  const api = await startUpstream(({ url, headers }, response) => {
    return tricks[/^\/(\w+)/.exec(url)[1]](JSON.stringify({ url, headers }), response);
  });
  const operations = Object.keys(tricks).map((name) => [`GET /${name}`, { operationId: name }]);
  const document = fileWith(
    documentOf({ ...Object.fromEntries(operations), 'DELETE /echo': { operationId: 'remove' } }),
  );

  const scratch = folderWith();
  watchFolder(scratch);
  const toolrack = newToolrack({
    HOME: scratch,
    TMPDIR: scratch,
    API_KEY: MARKED_SECRET,
    API_LOGIN: `robot:${MARKED_SECRET}`,
  });
  for (const [group, auth] of Object.entries(AUTH)) {
    const secret =
      group === 'bearer' ? ['--secret-stdin'] : ['--secret-env', group === 'basic' ? 'API_LOGIN' : 'API_KEY'];
    const flags = ['--group', group, '--base-url', api.url, '--allow-private', '--auth', auth, ...secret];
    await toolrack.json(['import', document, ...flags, '--publish', '--yes'], { input: `${MARKED_SECRET}\n` });
  }
  const grants = Object.keys(AUTH).flatMap((group) => ['--grant', group]);
  const { token } = await toolrack.json(['agents', 'add', 'helper', ...grants, '--allow-writes', '--mode', 'direct']);
  await toolrack.json(['settings', '--log-bodies', 'on']);
  const person = await personAt(toolrack, () => true);

  const agent = await CLIENTS['HTTP, 2026-07-28']({ token, url: toolrack.serve });
  const names = Object.keys(AUTH).flatMap((group) =>
    [...Object.keys(tricks), 'remove'].map((tool) => `${group}_${tool}`),
  );
  for (const name of names) await agent.callTool({ name });
  await logged(toolrack, names.length);
  await toolrack.json(['activity']);

  expect(person.questions).toHaveLength(Object.keys(AUTH).length);
  expect(api.requests).toHaveLength(names.length);
  const wireOf = ({ url, headers, body }) => JSON.stringify({ url, headers, body });
  for (const request of api.requests) {
    expect(() => expectNoSecret(wireOf(request), 'a request to its own API')).toThrow();
    expect(wireOf(request)).not.toContain(token);
  }
  expect(elsewhere.requests.length).toBeGreaterThan(0);
  expectNoSecret(elsewhere.requests.map(wireOf).join(), 'a request to another origin');
});
