import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OlderStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OlderHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, vi } from 'vitest';
import { answerApprovals } from '../../src-main/mcp/approval/app-channel.ts';
import { activityReader } from '../../src-main/mcp/activity/read.ts';
import { COMMAND, connectOverHttp, newToolrack } from './command.ts';
import { notes } from './documents.ts';
import { fileWith } from './folders.ts';
import { expectNoSecret, MARKED_SECRET, watchMessages } from './marked-secret.ts';
import { startUpstream } from './upstream.ts';

export const NEWEST = { versionNegotiation: { mode: { pin: '2026-07-28' } } };

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

/** A library with a published document on a recording upstream, and the agent `helper`, which may write. */
export async function newGateway({ document = notes(), group = 'notes', reply, flags = [], env } = {}) {
  const api = await startUpstream(reply);
  const toolrack = newToolrack({ API_KEY: MARKED_SECRET, ...env });
  const connection = ['--base-url', api.url, '--allow-private', '--auth', 'bearer', '--secret-env', 'API_KEY'];
  await toolrack.json(['import', fileWith(document), '--group', group, ...connection, '--publish', '--yes']);
  const { token } = await toolrack.json(['agents', 'add', 'helper', '--grant', group, '--allow-writes', ...flags]);
  let url;
  return { api, toolrack, token, name: 'helper', url: () => (url ??= toolrack.serve()) };
}

async function older(transport, options) {
  const client = new OlderClient({ name: 'test', version: '1' }, options);
  await client.connect(transport);
  watchMessages(transport);
  onTestFinished(() => client.close());
  return client;
}

export function olderOverHttp(url, token, options) {
  return older(
    new OlderHttp(new URL(url), { requestInit: { headers: { Authorization: `Bearer ${token}` } } }),
    options,
  );
}

/** Both generations of the SDK, on both transports. */
export const CLIENTS = {
  'HTTP, 2026-07-28': async ({ url, token }, options) => connectOverHttp(await url(), token, { ...NEWEST, ...options }),
  'HTTP, the older SDK': async ({ url, token }, options) => olderOverHttp(await url(), token, options),
  'stdio, 2026-07-28': ({ toolrack, name }, options) =>
    toolrack.stdio(['stdio', '--agent', name], { ...NEWEST, ...options }),
  'stdio, the older SDK': ({ toolrack: { env }, name }, options) =>
    older(new OlderStdio({ command: process.execPath, args: [COMMAND, 'stdio', '--agent', name], env }), options),
};

/** The two generations take a call's options in different places. */
export function callWith(client, params, options) {
  return client instanceof OlderClient ? client.callTool(params, undefined, options) : client.callTool(params, options);
}

export const callOf = (name, args = {}) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name, arguments: args },
});

/** One HTTP request with no header but those given. */
export async function send(url, { token, body, headers, method = body ? 'POST' : 'GET' } = {}) {
  const all = { ...(token && { authorization: `Bearer ${token}` }), ...headers };
  const sent = request(url, { method, headers: all, agent: false }).end(body && JSON.stringify(body));
  const [response] = await once(sent, 'response');
  const answer = await text(response);
  expectNoSecret(JSON.stringify(response.headers) + answer, 'an HTTP answer');
  const json = response.headers['content-type']?.includes('json') ? JSON.parse(answer) : undefined;
  return { status: response.statusCode, headers: response.headers, text: answer, json };
}

/** Answers on the app's own channel, in place of its window. `decide` may also leave a question open. */
export async function personAt({ home }, decide = () => new Promise(() => {})) {
  const questions = [];
  const stop = await answerApprovals(home, (question, withdrawn) => {
    return new Promise((answer) => {
      expect.soft(JSON.stringify(question)).not.toContain(MARKED_SECRET);
      questions.push({ ...question, withdrawn, answer });
      void Promise.resolve(decide(question)).then(answer);
    });
  });
  onTestFinished(stop);
  return {
    questions,
    stop,
    asked: (count) => eventually(() => questions[count - 1] ?? Promise.reject(new Error('Not asked'))),
  };
}

/** The log, once it has that many entries. */
export function logged({ home }, count) {
  return eventually(() => {
    const entries = activityReader(home)();
    if (entries.length < count) throw new Error(`The log has only ${JSON.stringify(entries)}`);
    return entries;
  });
}
