// MCP clients with no SDK: they send any bytes, take answers of any size, keep none, and can vanish at any moment.
// Each gives the JSON-RPC answer, and rejects only where none came.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Agent, request } from 'undici';
import { expect, onTestFinished } from 'vitest';

const INFO = { name: 'bare', version: '1' };
const HELLO = JSON.stringify({ protocolVersion: '2025-11-25', capabilities: {}, clientInfo: INFO });
const READY = '{"jsonrpc":"2.0","method":"notifications/initialized"}';
const ENVELOPE = JSON.stringify({
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': INFO,
});

const message = (id, method, params) => `{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}`;
/** Arguments that are text are sent as they are. */
const paramsOf = (name, args = {}, more = '') =>
  `{"name":"${name}","arguments":${typeof args === 'string' ? args : JSON.stringify(args)}${more}}`;

/** What an answer tells a model, whether it is a result or an error. */
export const saidIn = ({ result, error }) => error?.message ?? result.content[0].text;

/** Starts the command. Whatever the test does to it, it must print no stack trace. */
export function startWatched(toolrack, args, env) {
  const child = toolrack.start(args, env);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  onTestFinished(() => expect(stderr).not.toMatch(/^\s+at .*:\d+|FATAL|Warning:/m));
  return Object.assign(child, { exited: once(child, 'exit'), errors: () => stderr });
}

export async function startServing(toolrack, env) {
  const child = startWatched(toolrack, ['serve', '--port', '0'], env);
  const [url] = await once(createInterface(child.stdout), 'line');
  return { child, url };
}

export async function overStdio({ toolrack, name }, env) {
  const child = startWatched(toolrack, ['stdio', '--agent', name], env);
  const waiting = new Map();
  createInterface(child.stdout).on('line', (line) => {
    // What a server that was killed had half written.
    if (child.stdout.readableEnded) return;
    const answer = JSON.parse(line);
    if (answer.method || answer.id === null) return;
    waiting.get(answer.id).resolve(answer);
    waiting.delete(answer.id);
  });
  child.on('close', () => waiting.forEach(({ reject }) => reject(new Error(`The server ended. ${child.errors()}`))));
  let id = 0;
  const ask = (method, params) =>
    new Promise((resolve, reject) => {
      if (!child.stdin.writable) return reject(new Error('The server has ended.'));
      waiting.set(++id, { resolve, reject });
      child.stdin.write(`${message(id, method, params)}\n`);
    });
  await ask('initialize', HELLO);
  child.stdin.write(`${READY}\n`);
  return {
    child,
    call: (tool, args) => ask('tools/call', paramsOf(tool, args)),
    vanish: () => [child.stdin, child.stdout, child.stderr].forEach((stream) => stream.destroy()),
  };
}

export const HTTP_STYLES = ['2026-07-28', 'in a session', 'with no handshake'];

export async function overHttp({ url, child }, token, style = HTTP_STYLES[0]) {
  const dispatcher = new Agent();
  onTestFinished(() => dispatcher.destroy());
  const common = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  };
  const post = async (body, more) => {
    const answer = await request(url, { method: 'POST', headers: { ...common, ...more }, body, dispatcher });
    const text = await answer.body.text();
    const isStream = answer.headers['content-type'] === 'text/event-stream';
    return { headers: answer.headers, json: isStream ? text.slice(text.lastIndexOf('\ndata: ') + 7) : text };
  };
  if (style === 'in a session') {
    const { headers } = await post(message(0, 'initialize', HELLO));
    Object.assign(common, { 'mcp-session-id': headers['mcp-session-id'], 'mcp-protocol-version': '2025-11-25' });
    await post(READY);
  }
  let id = 0;
  const isNewest = style === '2026-07-28';
  return {
    child,
    async call(tool, args) {
      const headers = isNewest && { 'mcp-protocol-version': style, 'mcp-method': 'tools/call', 'mcp-name': tool };
      const params = paramsOf(tool, args, isNewest ? `,"_meta":${ENVELOPE}` : '');
      return JSON.parse((await post(message(++id, 'tools/call', params), headers)).json);
    },
    vanish: () => dispatcher.destroy(),
  };
}

/** A server of its own for the agent of `newGateway`, and a client on it. */
export const TRANSPORTS = {
  stdio: overStdio,
  HTTP: async ({ toolrack, token }, env) => overHttp(await startServing(toolrack, env), token),
};
