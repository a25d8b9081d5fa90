import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from './folders.ts';
import { watchFolder, watchMessages, watchOutput } from './marked-secret.ts';

export const COMMAND = join(import.meta.dirname, '../../out/main/toolrack.cjs');

export async function connect(transport, options = {}) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(transport);
  watchMessages(transport);
  onTestFinished(() => client.close());
  return client;
}

export function connectOverHttp(url, token, options) {
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }), options);
}

/** Without `query_result`, which every direct list ends in. */
export async function toolNames(client) {
  return (await client.listTools()).tools.map(({ name }) => name).filter((name) => name !== 'query_result');
}

/** The built command, with a library of its own that is gone when the test ends. */
export function newToolrack(variables = {}) {
  const home = join(folderWith(), 'library');
  watchFolder(home);
  const env = { ...process.env, TOOLRACK_HOME: home, ...variables };
  const start = (args, more) => {
    const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...env, ...more } });
    child.stdin.on('error', () => {});
    watchOutput(child);
    // A server that is only asked to stop would finish its calls, and write to a library that is being removed.
    const ended = once(child, 'exit');
    onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
    return child;
  };
  const run = async (args, { input = '', env: more } = {}) => {
    const child = start(args, more);
    child.stdin.end(input);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, stdout, stderr };
  };
  return {
    home,
    env,
    start,
    run,
    /** Runs with `--json`, expects success, and gives what was printed. */
    async json(args, options) {
      const { code, stdout, stderr } = await run([...args, '--json'], options);
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    /** The official client, on a command that serves over stdio. */
    stdio(args, options) {
      return connect(
        new StdioClientTransport({ command: process.execPath, args: [COMMAND, ...args], env, stderr: 'ignore' }),
        options,
      );
    },
    /** Starts `serve`, and gives its URL. */
    async serve(args = []) {
      const [url] = await once(createInterface(start(['serve', '--port', '0', ...args]).stdout), 'line');
      return url;
    },
  };
}
