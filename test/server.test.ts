// The MCP server, through the built command and the official clients.
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectOverHttp, newToolrack, toolNames } from './support/command.ts';
import { withNotes } from './support/library.ts';
import { startUpstream } from './support/upstream.ts';

const NEWEST = { versionNegotiation: { mode: { pin: '2026-07-28' } } };
const CALL = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'notes_list_notes', arguments: {} } };

/** A library in which all but `get_me` is published, and an agent with those flags. */
async function setUp(flags, reply) {
  const api = await startUpstream(reply);
  const toolrack = await withNotes(api);
  await toolrack.json(['tools', 'publish', 'list_notes', 'add_note', 'delete_note']);
  const { token } = await toolrack.json(['agents', 'add', 'helper', ...flags]);
  return { api, toolrack, token };
}

async function olderClient({ toolrack, token }) {
  const client = new OlderClient({ name: 'test', version: '1' });
  await client.connect(
    new OlderTransport(new URL(await toolrack.serve()), {
      requestInit: { headers: { Authorization: `Bearer ${token}` } },
    }),
  );
  onTestFinished(() => client.close());
  return client;
}

const CLIENTS = {
  'HTTP, 2026-07-28': async ({ toolrack, token }) => connectOverHttp(await toolrack.serve(), token, NEWEST),
  'HTTP, with the older SDK': olderClient,
  'stdio, 2026-07-28': ({ toolrack }) => toolrack.stdio(['stdio', '--agent', 'helper'], NEWEST),
  'stdio, 2025-11-25': ({ toolrack }) => toolrack.stdio(['stdio', '--agent', 'helper']),
};

describe.each(Object.entries(CLIENTS))('%s', (_, connectAs) => {
  test('an agent gets what is published and granted, and a delete needs approval', async () => {
    const world = await setUp(['--grant', 'notes', '--allow-writes']);
    const agent = await connectAs(world);
    expect((await agent.listTools()).tools).toMatchObject([
      { name: 'notes_list_notes', annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true } },
      { name: 'notes_add_note', annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false } },
      { name: 'notes_delete_note', annotations: { readOnlyHint: false, destructiveHint: true } },
      { name: 'query_result', annotations: { readOnlyHint: true } },
    ]);
    expect(await agent.callTool({ name: 'notes_add_note', arguments: { title: 'a' } })).toMatchObject({
      structuredContent: { data: { ok: true } },
    });
    expect(await agent.callTool({ name: 'notes_delete_note', arguments: { id: 1 } })).toMatchObject({ isError: true });
    await expect(agent.callTool({ name: 'notes_get_me' })).rejects.toThrow('There is no tool');
    expect(world.api.requests).toMatchObject([
      { method: 'POST', body: '{"title":"a"}', headers: { authorization: 'Bearer upstream-key' } },
    ]);
    expect(JSON.stringify(world.api.requests[0].headers)).not.toContain(world.token);

    await world.toolrack.json(['tools', 'publish', 'get_me']);
    expect(await toolNames(agent)).toContain('notes_get_me');
  });

  test('cancelling a call closes its request to the upstream', async () => {
    const world = await setUp(['--grant', 'notes'], () => undefined);
    const agent = await connectAs(world);
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const call = agent.callTool(CALL.params, ...(agent instanceof OlderClient ? [undefined, options] : [options]));
    await vi.waitUntil(() => world.api.requests.length, 10_000);
    const closed = once(world.api.requests[0].socket, 'close');
    controller.abort();
    await expect(call).rejects.toThrow();
    await closed;
  });
});

test('a grant alone covers reads, and a grant on a tool covers that tool', async () => {
  const { api, toolrack, token } = await setUp(['--grant', 'notes']);
  const narrow = await toolrack.json(['agents', 'add', 'narrow', '--grant', 'notes/add_note', '--allow-writes']);
  const url = await toolrack.serve();
  const reader = await connectOverHttp(url, token);
  expect(await toolNames(reader)).toEqual(['notes_list_notes']);
  expect(await toolNames(await connectOverHttp(url, narrow.token))).toEqual(['notes_add_note']);
  await expect(reader.callTool({ name: 'notes_add_note', arguments: { title: 'a' } })).rejects.toThrow(
    'There is no tool',
  );
  expect(api.requests).toEqual([]);
});

test('a client over stdio is told when its tools change', async () => {
  const { toolrack } = await setUp(['--grant', 'notes']);
  const agent = await toolrack.stdio(['stdio', '--agent', 'helper']);
  const told = new Promise((resolve) => agent.setNotificationHandler('notifications/tools/list_changed', resolve));
  await toolrack.json(['tools', 'publish', '--all']);
  expect(await told).toMatchObject({ method: 'notifications/tools/list_changed' });
});

test('over HTTP, nothing reaches the API without a valid token, Host and Origin', async () => {
  const { api, toolrack, token } = await setUp(['--grant', 'notes']);
  const url = await toolrack.serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  const post = async (headers, body = JSON.stringify(CALL)) => {
    const all = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers };
    const [response] = await once(
      request(url, { method: 'POST', headers: all, agent: false })
        .on('error', () => {})
        .end(body),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const authorization = `Bearer ${token}`;
  expect(await post({})).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
  expect((await post({ authorization: 'Bearer wrong' })).status).toBe(401);
  expect((await post({ authorization, host: 'rebound.example' })).status).toBe(403);
  expect((await post({ authorization, origin: 'https://page.example' })).status).toBe(403);
  expect((await post({ authorization, origin: 'null' })).status).toBe(403);
  expect((await post({ authorization }, '{')).status).toBe(400);
  expect(api.requests).toEqual([]);

  expect(await post({ authorization })).toMatchObject({ status: 200, body: expect.stringContaining('"ok":true') });

  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const { headers } = await post({ authorization }, JSON.stringify({ ...CALL, method: 'initialize', params }));
  const other = await toolrack.json(['agents', 'add', 'other']);
  expect(
    (await post({ authorization: `Bearer ${other.token}`, 'mcp-session-id': headers['mcp-session-id'] })).status,
  ).toBe(404);
  await toolrack.json(['agents', 'rotate', 'helper']);
  expect((await post({ authorization, 'mcp-session-id': headers['mcp-session-id'] })).status).toBe(401);
  expect(api.requests).toHaveLength(1);
});

test('a port in use is named', async () => {
  const { port } = await startUpstream();
  expect(await newToolrack().run(['serve', '--port', String(port)])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});
