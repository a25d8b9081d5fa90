// The HTTP server's doors and limits, and how it follows the library.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { toolNames } from './support/command.ts';
import { callOf, callWith, CLIENTS, eventually, logged, newGateway, send } from './support/gateway.ts';

const LIST = callOf('notes_list_notes');

/** An upstream's `reply` that holds each request until `release` is called. */
function held() {
  let release;
  const released = new Promise((resolve) => (release = () => resolve({})));
  return { release, reply: ({ url }) => (url === '/me' ? {} : released) };
}

describe.each(Object.entries(CLIENTS))('%s', (label, connectAs) => {
  test('revoking, regranting and retiring reach an open connection, which is told', async () => {
    const world = await newGateway();
    const agent = await connectAs(world);
    let told = 0;
    agent.setNotificationHandler(
      label.includes('older') ? ToolListChangedNotificationSchema : 'notifications/tools/list_changed',
      () => void told++,
    );
    if (!label.includes('older')) await agent.listen({ toolsListChanged: true });
    const change = async (...command) => {
      const before = told;
      await world.toolrack.json(command);
      const names = await toolNames(agent);
      await eventually(() => expect(told).toBeGreaterThan(before));
      return names;
    };
    expect(await toolNames(agent)).toContain('notes_list_notes');
    expect(await change('agents', 'revoke', 'helper', '--grant', 'notes')).toEqual([]);
    await expect(agent.callTool(LIST.params)).rejects.toThrow('There is no tool');
    expect(await change('agents', 'grant', 'helper', '--grant', 'notes')).toContain('notes_list_notes');
    expect(await change('tools', 'retire', 'list_notes', '--yes')).not.toContain('notes_list_notes');
    await expect(agent.callTool(LIST.params)).rejects.toThrow('There is no tool');
    expect(world.api.requests).toEqual([]);
  });

  test('a slow call reports progress, and counts as in flight', async () => {
    const { reply, release } = held();
    const world = await newGateway({ reply });
    await world.toolrack.json(['settings', '--calls-in-flight', '1']);
    const agent = await connectAs(world);
    const reports = [];
    const slow = callWith(agent, LIST.params, { onprogress: ({ progress }) => reports.push(progress) });
    await eventually(() => expect(reports.slice(0, 2)).toEqual([1, 2]));
    const refusal = await agent.callTool(LIST.params).then(({ content }) => content[0].text, String);
    expect(refusal).toContain('1 call in flight');
    release();
    expect((await slow).isError).toBeFalsy();
    expect((await agent.callTool(LIST.params)).isError).toBeFalsy();
    expect(world.api.requests).toHaveLength(2);
  });
});

test('a call with no handshake gets plain JSON, whatever curl is told', async () => {
  const { url, token } = await newGateway();
  for (const headers of [
    { accept: '*/*', 'content-type': 'application/x-www-form-urlencoded' },
    { accept: 'application/json', 'content-type': 'application/json' },
    {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      'mcp-protocol-version': '2025-06-18',
    },
  ]) {
    const { json } = await send(await url(), { token, headers, body: LIST });
    expect(json).toMatchObject({ id: 1, result: { structuredContent: { data: { ok: true } } } });
  }
});

test('rotating a token ends the calls that it has in flight', async () => {
  const { url, token, toolrack, api } = await newGateway({ reply: () => undefined });
  const call = send(await url(), { token, body: LIST });
  await eventually(() => expect(api.requests).toHaveLength(1));
  const closed = once(api.requests[0].socket, 'close');
  await toolrack.json(['agents', 'rotate', 'helper']);
  expect((await call).status).toBe(503);
  await closed;
});

test('a token can be a reference to the environment', async () => {
  const token = 'a-token-of-the-environment';
  const { url, toolrack } = await newGateway({ env: { CI_TOKEN: token, SHORT: 'short' } });
  expect(await toolrack.json(['agents', 'add', 'ci', '--grant', 'notes', '--token-env', 'CI_TOKEN'])).toEqual({
    name: 'ci',
    tokenEnv: 'CI_TOKEN',
  });
  await toolrack.json(['agents', 'add', 'weak', '--grant', 'notes', '--token-env', 'SHORT']);
  expect((await send(await url(), { token, body: LIST })).status).toBe(200);
  expect((await send(await url(), { token: 'short', body: LIST })).status).toBe(401);
  await toolrack.json(['agents', 'rotate', 'ci']);
  expect((await send(await url(), { token, body: LIST })).status).toBe(401);
});

test('an agent past its rate is refused, in a batch too, and others are served meanwhile', async () => {
  const { reply, release } = held();
  const { url, token, toolrack, api } = await newGateway({ reply });
  const other = await toolrack.json(['agents', 'add', 'other', '--grant', 'notes']);
  await toolrack.json(['agents', 'settings', 'helper', '--calls-per-minute', '1']);
  const batch = send(await url(), { token, body: [LIST, { ...LIST, id: 2 }] });
  await eventually(() => expect(api.requests).toHaveLength(1));
  expect(await send(await url(), { token, body: { ...LIST, id: 7 } })).toMatchObject({
    status: 429,
    headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
    json: { id: 7, error: { message: expect.stringContaining('1 call a minute') } },
  });
  for (let count = 0; count < 3; count++) {
    expect(
      (await send(await url(), { token: other.token, body: callOf('notes_get_me') })).json.result.isError,
    ).toBeFalsy();
  }
  release();
  expect((await batch).json.map(({ result }) => result.isError)).toEqual([undefined, true]);
  expect(api.requests.filter((request) => request.url === '/notes')).toHaveLength(1);
  expect((await logged(toolrack, 1))[0]).toMatchObject({ agent: 'helper', decision: 'limited' });
});

test('allowed origins, a public URL and a request size hold as soon as they are set', async () => {
  const { url, token, toolrack } = await newGateway();
  const post = async (headers, body = LIST) => send(await url(), { token, headers, body });
  const [origin, host] = ['https://app.example', 'tools.example'];
  expect((await post({ origin })).status).toBe(403);
  expect((await post({ host })).status).toBe(403);

  await toolrack.json([
    'settings',
    '--allowed-origins',
    origin,
    '--public-url',
    `https://${host}/mcp`,
    '--request-bytes',
    '2000',
  ]);
  const preflight = { origin, 'access-control-request-headers': 'authorization' };
  expect(await send(await url(), { method: 'OPTIONS', headers: preflight })).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-origin': origin, 'access-control-allow-headers': 'authorization' },
  });
  expect(await post({ origin, host })).toMatchObject({
    status: 200,
    headers: { 'access-control-allow-origin': origin },
  });
  expect((await send(await url(), { headers: { origin }, body: LIST })).status).toBe(401);
  for (const other of [`${origin}:8443`, `${origin}.evil.example`, 'http://app.example', `http://${host}`]) {
    expect((await post({ origin: other, host })).status).toBe(403);
  }
  expect((await post({ host: 'other.example' })).status).toBe(403);
  expect(await post({}, callOf('notes_list_notes', { q: 'x'.repeat(2000) }))).toMatchObject({
    status: 413,
    text: expect.stringContaining('2,000 bytes'),
  });
  for (const path of ['/health', '/.well-known/oauth-protected-resource']) {
    expect((await send(new URL(path, await url()))).status).toBe(401);
  }

  const { settings } = await toolrack.json(['settings', '--allowed-origins', 'default']);
  expect(settings).toMatchObject({ allowedOrigins: null, requestBytes: 2000 });
  expect((await post({ origin })).status).toBe(403);
});

test('a setting that makes no sense is refused by name', async () => {
  const { toolrack } = await newGateway();
  for (const [command, words] of [
    [['settings', '--allowed-origins', '*'], 'allowedOrigins must be an origin'],
    [['settings', '--calls-per-minute', '0'], 'callsPerMinute must be a whole number'],
    [['settings', '--request-bytes', 'many'], 'requestBytes must be a whole number'],
    [['settings', '--oauth-issuer', 'http://login.example'], 'oauthIssuer must be an https:// URL'],
    [['agents', 'settings', 'helper', '--scope', 'a b'], 'scope must be one OAuth scope'],
    [['serve', '--port', '0', '--host', '0.0.0.0'], 'publicUrl'],
  ]) {
    expect(await toolrack.run(command)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
  }
});

test('on SIGTERM the server takes no more connections, finishes its calls and exits', async () => {
  const { reply, release } = held();
  const world = await newGateway({ reply });
  const server = world.toolrack.start(['serve', '--port', '0']);
  const [url] = await once(createInterface(server.stdout), 'line');
  const agent = await CLIENTS['HTTP, 2026-07-28']({ ...world, url: () => url });
  await agent.listen({ toolsListChanged: true });
  const call = agent.callTool(LIST.params);
  await eventually(() => expect(world.api.requests).toHaveLength(1));

  const exited = once(server, 'exit');
  server.kill('SIGTERM');
  await eventually(() => expect(send(url)).rejects.toThrow('ECONNREFUSED'));
  release();
  expect(await call).toMatchObject({ structuredContent: { data: { ok: true } } });
  expect(await exited).toEqual([0, null]);
});
