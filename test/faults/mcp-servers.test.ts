// Another MCP server that answers badly, or will not end.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { overStdio, saidIn } from '../support/bare-clients.ts';
import { newToolrack } from '../support/command.ts';
import { folderWith } from '../support/folders.ts';
import { eventually } from '../support/gateway.ts';
import { startMcpServer } from '../support/mcp-server.ts';
import * as badly from '../support/misbehaviour.ts';
import { IS_FULL, MiB, sized, SMALL_HEAP, timed } from '../support/size.ts';

const PROGRAM = join(import.meta.dirname, '../support/bad-mcp-program.mjs');
const PUT = {
  name: 'put',
  inputSchema: { type: 'object', properties: { how: { type: 'string' } } },
  annotations: { destructiveHint: false },
};
const SECONDS = sized(1, 55);
const TOO_LARGE = /larger than 64 MiB.*Outcome unknown/;
const TOO_MANY = /five million objects.*Outcome unknown/;
const TIMED_OUT = /in time.*Outcome unknown/;

async function served(...where) {
  const toolrack = newToolrack(SMALL_HEAP);
  expect(await toolrack.run(['mcp', 'register', '--name', 'mine', '--yes', ...where])).toMatchObject({ code: 0 });
  await toolrack.json(['mcp', 'import', 'mine', '--publish', '--yes']);
  await toolrack.json(['agents', 'add', 'bot', '--grant', 'mine', '--allow-writes']);
  const connect = async () => {
    const client = await overStdio({ toolrack, name: 'bot' });
    const put = async (how) => saidIn(await timed(`an MCP server that ${how}`, () => client.call('mine_put', { how })));
    return { ...client, put };
  };
  const hurry = () => IS_FULL || toolrack.json(['connections', 'set', 'mine', '--timeout', String(SECONDS)]);
  return { connect, hurry };
}

test('at a URL, each bad answer is a tool error, no write is repeated, and other calls go on', async () => {
  const STREAM = 'text/event-stream';
  const objects = `[${'{},'.repeat(sized(5e6, 22e6))}{}]`;
  const quick = {
    resets: [badly.reset, /closed the connection.*Outcome unknown/],
    'resets in a stream': [badly.resetAfter(STREAM, ': hello\n\n'), /closed the connection.*Outcome unknown/],
    'ends a stream early': [() => ({ headers: { 'content-type': STREAM }, body: '\n' }), /Outcome unknown/],
    'sends without end': [badly.endless('application/json'), TOO_LARGE],
    'streams without end': [badly.endless(STREAM, 'data: '), TOO_LARGE],
    'sends a gzip bomb': [badly.compressed('gzip', gzipSync(Buffer.alloc(65 * MiB), { level: 1 })), TOO_LARGE],
    'sends too many objects': [() => ({ body: objects }), TOO_MANY],
  };
  const slow = { hangs: [badly.hang, TIMED_OUT], drips: [badly.drip(STREAM, ': wait\n\n'), TIMED_OUT] };
  const cases = { ...quick, ...slow };
  const server = await startMcpServer([PUT]);
  server.reply = ({ arguments: { how } }) => cases[how]?.[0];
  const { connect, hurry } = await served(server.url, '--allow-private');
  const { put } = await connect();
  const expectError = async (how) => expect.soft(await put(how), how).toMatch(cases[how][1]);

  for (const how of Object.keys(quick)) await expectError(how);
  expect(await put('answers')).toContain('"data"');
  await hurry();
  await Promise.all(Object.keys(slow).map(expectError));
  const asked = server.calls.map(({ arguments: { how } }) => how);
  expect(asked.sort()).toEqual([...Object.keys(cases), 'answers'].sort());
  const unending = server.requests.filter(({ body }) => /hangs|drips|without end/.test(body));
  await eventually(() => expect(unending.filter(({ socket }) => !socket.destroyed)).toHaveLength(0));
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // One whose parent is gone stays listed until something collects it, which a container may never do.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('a command that answers badly is started anew, and none outlives Toolrack, however that ends', async () => {
  const list = join(folderWith({ started: '' }), 'started');
  const running = () => readFileSync(list, 'utf8').split('\n').filter(Boolean).map(Number).filter(isRunning);
  onTestFinished(() => running().forEach((pid) => process.kill(pid, 'SIGKILL')));
  const { connect } = await served('--', process.execPath, PROGRAM, JSON.stringify(PUT), list);
  const { put, vanish } = await connect();
  expect.soft(await put('exits')).toMatch(/exit code 3.*Outcome unknown/);
  expect.soft(await put('sends without end')).toMatch(TOO_LARGE);
  expect.soft(await put('sends too many objects')).toMatch(TOO_MANY);
  expect(await put('answers')).toContain('"data"');
  vanish();
  await eventually(() => expect(running()).toEqual([]));

  for (const signal of ['SIGTERM', 'SIGKILL']) {
    const { put, child } = await connect();
    expect(await put('answers')).toContain('"data"');
    expect(running()).toHaveLength(1);
    child.kill(signal);
    await eventually(() => expect(running(), signal).toEqual([]));
  }
});
