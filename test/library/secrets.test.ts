import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import keytar from 'keytar';
import { expect, onTestFinished, test } from 'vitest';
import { startKeyring } from '../../build/keyring.ts';
import { toolNames } from '../support/command.ts';
import { documentOf, json, notes, parameter, record, text } from '../support/documents.ts';
import { everythingIn } from '../support/folders.ts';
import { listed, newDesk, notesWith, rowOf, SECRET, straysIn } from '../support/library.ts';
import { startUpstream } from '../support/upstream.ts';

const entriesOf = ({ home }) =>
  readFileSync(join(home, 'library.json'), 'utf8').match(/(?<="keychain": ")[\w-]+/g) ?? [];

test('secrets live in the keychain, and a new origin never inherits them', async () => {
  const desk = await newDesk();
  const plan = await desk.withSecret('import', desk.file('api.json', notes()), desk.at, '--yes --header', [
    `X-Api-Key: ${SECRET}`,
  ]);
  expect(plan.secrets).toContainEqual({ secret: 'the keychain', origin: desk.upstream.url });
  expect((await desk.call('notes/get_me')).headers).toMatchObject({
    authorization: `Bearer ${SECRET}`,
    'x-api-key': SECRET,
  });
  const shown = JSON.stringify([plan, await desk.ok('connections list'), await desk.ok('groups export notes')]);
  expect(everythingIn(desk.home) + shown).not.toContain(SECRET);
  const entries = entriesOf(desk);
  expect(entries).toHaveLength(2);

  await desk.ok('connections set notes --base-url', `${desk.upstream.url}/v2`);
  expect(await desk.call('notes/get_me')).toMatchObject({ url: '/v2/me', headers: { 'x-api-key': SECRET } });
  const other = await startUpstream();
  const { warnings } = await desk.ok('connections set notes --allow-private --base-url', other.url);
  expect(warnings[0]).toContain('secret is dropped');
  await desk.call('notes/get_me');
  expect(JSON.stringify(other.requests[0].headers)).not.toContain(SECRET);
  for (const entry of entries) expect(await keytar.getPassword('Toolrack', entry)).toBeNull();
});

test('a document that names another server does not draw the secret there', async () => {
  const desk = await newDesk();
  const other = await startUpstream();
  const at = ({ url }) => desk.file('api.json', notes({ servers: [{ url }] }));
  await desk.withSecret('import', at(desk.upstream), '--allow-private --yes');
  await desk.ok('import', at(other), '--yes');
  expect(await desk.fails(1, 'call notes/get_me')).toContain('not confirmed');
  expect(other.requests).toEqual([]);
});

test('a grant or a call says which connection, and leave to write holds for that one alone', async () => {
  const desk = await newDesk();
  const staging = await startUpstream();
  await desk.import(notes(), '--publish --secret-env API_TOKEN');
  await desk.ok('connections add notes staging --allow-private --base-url', staging.url);
  await desk.call('notes/get_me', {}, '--connection staging');
  expect(await desk.fails(1, 'agents add bot --grant notes --connection moon')).toContain(
    'There are: default, staging',
  );
  await desk.ok('agents add bot --grant notes --connection staging --allow-writes');
  const client = await desk.stdio(['stdio', '--agent', 'bot']);
  await client.callTool({ name: 'notes_add_note', arguments: { title: 'a' } });
  expect(staging.requests.map(({ method, headers }) => [method, headers.authorization])).toEqual([
    ['GET', undefined],
    ['POST', undefined],
  ]);

  await desk.ok('agents grant bot notes/add_note notes/get_me');
  expect(await toolNames(client)).toEqual(['notes_list_notes', 'notes_delete_note', 'notes_get_me']);
  await client.callTool({ name: 'notes_get_me', arguments: {} });
  expect(desk.upstream.requests).toHaveLength(1);

  expect(await desk.fails(1, 'connections remove notes staging')).toContain('bot has a grant');
  expect(await desk.fails(1, 'connections remove notes default')).toContain('is the default');
  expect(await desk.fails(1, 'agents revoke bot notes/list_notes')).toContain('has no grant');
  await desk.ok('agents revoke bot notes');
  expect(await toolNames(client)).toEqual([]);
  await desk.ok('connections set notes staging --default');
  await desk.ok('connections remove notes default');
  await desk.ok('agents remove bot');
  expect((await desk.ok('connections')).connections).toMatchObject([{ name: 'staging', isDefault: true }]);
  expect(await desk.ok('agents list')).toMatchObject({ agents: [] });
});

test('variables are expanded in what a person wrote, and nowhere else', async () => {
  const desk = await newDesk();
  const literal = '{{ global.org }} ${HOME} $HOME';
  const plan = await desk.import(
    notesWith((paths) => (paths['/notes'].get.summary = literal)),
    ['--header', 'X-Org: {{ global.org }}'],
  );
  expect(rowOf(plan, 'get_me').note).toContain('the variable org is not set');
  await desk.fails(1, 'tools publish --all');
  await desk.ok('variables set org', ['acme {{ global.org }}']);
  await desk.ok('tools publish --all');
  await desk.ok('tools edit get_me --description', ['Of {{global.org}}']);
  await desk.ok('agents add bot --grant notes');
  const client = await desk.stdio(['stdio', '--agent', 'bot']);
  expect((await listed(client)).map(({ description }) => description)).toEqual([literal, 'Of acme {{ global.org }}']);

  await desk.ok('variables set org other');
  await client.callTool({ name: 'notes_list_notes', arguments: { q: literal } });
  const [{ url, headers }] = desk.upstream.requests;
  expect([decodeURIComponent(url), headers['x-org']]).toEqual([`/notes?q=${literal}`, 'other']);
  await desk.ok('variables remove org');
  expect(await desk.fails(1, 'call notes/get_me')).toContain('the variable org is not set');
});

test('a secret variable goes only to the origins confirmed for it, and is never shown', async () => {
  const desk = await newDesk();
  const echo = await startUpstream(({ url, headers }) => ({ body: JSON.stringify([url, headers['x-key']]) }));
  await desk.withSecret('variables set key --origin', desk.upstream.url);
  const header = ['--tool-header', 'X-Key: v1.{{ global.key }}'];
  await desk.ok('tools add echo/ask --allow-private --yes', header, ['--url', `${echo.url}/?k={{global.key}}`]);
  expect(await desk.fails(1, 'call echo/ask')).toContain(`not confirmed for ${echo.url}`);
  expect(echo.requests).toEqual([]);

  await desk.ok('variables allow key', echo.url);
  const shown = [await desk.ok('call echo/ask'), await desk.ok('call echo/ask --dry-run'), await desk.ok('variables')];
  expect(echo.requests).toMatchObject([{ url: `/?k=${SECRET}`, headers: { 'x-key': `v1.${SECRET}` } }]);
  expect(JSON.stringify(shown) + everythingIn(desk.home)).not.toContain(SECRET);

  await desk.import();
  await desk.ok('tools edit list_notes --pin q={{global.key}}');
  expect((await desk.call('notes/list_notes')).url).toBe(`/notes?q=${SECRET}`);
  await desk.ok('variables disallow key', echo.url);
  await desk.fails(1, 'call echo/ask');
  expect(await desk.fails(1, 'variables set key plain')).toContain('is secret');
});

test('a secret variable can be in the path or the body, where no argument or redirect can take it', async () => {
  const desk = await newDesk();
  const elsewhere = await startUpstream();
  const api = await startUpstream(({ url, body }) =>
    body.includes('away')
      ? { status: 307, headers: { location: elsewhere.url } }
      : { body: JSON.stringify([url, body]) },
  );
  const secret = `12:${SECRET}"`;
  await desk.json(['variables', 'set', 'key', '--origin', api.url, '--secret-stdin'], { input: secret });
  const operation = {
    operationId: 'post',
    parameters: [parameter('path', 'hook')],
    requestBody: json(record({ key: text, note: text }, 'key')),
  };
  const source = desk.file('api.json', documentOf({ 'POST /hooks/{hook}': operation }));
  await desk.ok('import', source, '--allow-private --yes --base-url', api.url);
  await desk.ok('tools edit post --pin hook={{global.key}} --pin key=v1.{{global.key}}');
  await desk.ok('tools add bot/ask --allow-private --yes --url', `${api.url}/bot{{global.key}}/ask`);

  const note = '[secret] {{global.key}}';
  const post = ['call', 'notes/post', '--yes', '--args'];
  const shown = [
    await desk.ok([...post, JSON.stringify({ note })]),
    await desk.ok([...post, '{}', '--dry-run']),
    await desk.ok('call bot/ask'),
  ];
  expect(api.requests.map(({ url, body }) => [url, body])).toEqual([
    [`/hooks/${encodeURIComponent(secret)}`, JSON.stringify({ note, key: `v1.${secret}` })],
    [`/bot12:${SECRET}%22/ask`, ''],
  ]);
  expect(shown[1].body).toBe('{"key":"[secret]"}');
  expect(JSON.stringify(shown)).not.toContain(SECRET);
  expect(await desk.fails(1, [...post, '{"note":"away"}'])).toContain('would take the secret to another origin');
  expect(elsewhere.requests).toEqual([]);

  await desk.ok('variables disallow key', api.url);
  for (const tool of ['notes/post', 'bot/ask'])
    expect(await desk.fails(1, 'call --yes', tool)).toContain('not confirmed');
  expect(api.requests).toHaveLength(3);
});

test.each(['lock', 'remove'])('after a keychain %s, a change that needs it stores nothing', async (mishap) => {
  const keyring = await startKeyring();
  onTestFinished(keyring.stop);
  const desk = await newDesk(keyring.env);
  await keyring[mishap]();
  const source = desk.file('api.json', notes());
  const attempt = (args) => desk.run([...args, '--secret-stdin'], { input: SECRET });
  const failure = { code: 1, stderr: expect.stringMatching(/keychain is locked or not available.*--secret-env/) };
  expect(await attempt(['import', ...source, ...desk.at, '--yes'])).toMatchObject(failure);
  expect(existsSync(join(desk.home, 'library.json'))).toBe(false);

  await desk.import(notes(), '--secret-env API_TOKEN');
  const before = everythingIn(desk.home);
  expect(await attempt(['import', ...source, '--version', '2', '--yes'])).toMatchObject(failure);
  expect(await attempt(['variables', 'set', 'key'])).toMatchObject(failure);
  expect(everythingIn(desk.home)).toBe(before);
  expect(straysIn(desk.home)).toEqual([]);
  expect((await desk.call('notes/get_me')).headers.authorization).toBe(`Bearer ${SECRET}`);
});

test('setting one part of a connection keeps its other headers, and the way that its secret is sent', async () => {
  const desk = await newDesk({ NEXT: 'the-next-key' });
  const auth = ['--auth', 'header:X-Auth', '--auth-prefix', 'key ', '--secret-env', 'API_TOKEN'];
  await desk.import(notes(), auth, ['--header', `X-Api-Key: ${SECRET}`, '--header', 'X-Old: 1']);
  await desk.ok('connections set notes --secret-env NEXT', ['--header', 'X-New: 2', '--header', 'x-old:']);
  const { headers } = await desk.call('notes/get_me');
  expect(headers).toMatchObject({ 'x-auth': 'key the-next-key', 'x-api-key': SECRET, 'x-new': '2' });
  expect([headers.authorization, headers['x-old']]).toEqual([undefined, undefined]);

  await desk.ok('connections set notes --client-id app --secret-env NEXT --token-url', `${desk.upstream.url}/token`);
  expect(await desk.fails(2, 'connections set notes --secret-env API_TOKEN')).toContain('uses OAuth');
});
