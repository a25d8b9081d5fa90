import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { ROOT } from '../../build/processes.ts';
import { connect } from './command.ts';
import { recordings } from './upstream.ts';

export const IS_EXPORTED = process.env.TOOLRACK_TEST_EXPORTED === '1';

/** Lets the code in a folder import Zod and the rest. */
export function withPackages(folder) {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

// One folder for a whole test file, so that the shared module is loaded once.
let folder;
let count = 0;
afterAll(() => folder && rmSync(folder, { recursive: true }));

/** Exports the one operation of a document, and gives what its file exports. */
export async function exportedModule(document, connection, shape) {
  const { exportDocument } = await import('../../src-main/export/export-document.ts');
  folder ??= withPackages(mkdtempSync(join(tmpdir(), 'toolrack-test-')));
  const [operation] = document.operations;
  const name = `tool_${++count}`;
  const selected = [{ ...operation, name, tool: { ...operation.tool, name } }];
  const { tools } = exportDocument(folder, { document, selected, named: [], connection, shape });
  return import(join(folder, tools[0].file));
}

/** The exported handler for a connection of the executor's, whose secrets are put in the environment. */
export async function handlerFor(document, connection, shape) {
  onTestFinished(() => void vi.unstubAllEnvs());
  const inEnvironment = (holder) => {
    if (holder.secret?.value === undefined) return holder;
    const env = `SECRET_${++count}`;
    vi.stubEnv(env, holder.secret.value);
    return { ...holder, secret: { env } };
  };
  const [credentials, headers] = [connection.credentials, connection.headers].map((each) => each.map(inEnvironment));
  return (await exportedModule(document, { ...connection, credentials, headers }, shape)).default;
}

/** A request without what differs by nature: a random boundary, and two headers that `fetch` always adds. */
function comparable({ method, url, headers, bytes }) {
  const { 'accept-language': language, 'sec-fetch-mode': _, ...rest } = headers;
  const kept = { ...rest, ...(language !== undefined && language !== '*' && { 'accept-language': language }) };
  const text = JSON.stringify({ method, url, headers: kept, bytes: bytes.toString('latin1') });
  return JSON.parse(text.replace(/toolrack-[\da-f]{32}/g, 'BOUNDARY'));
}

/** Calls both, and expects the same bytes at every upstream. Only the handler's requests stay on record. */
export function comparing(executor, handler) {
  return async (args = {}, signal) => {
    const marks = [...recordings].map((requests) => [requests, requests.length]);
    const expected = await executor(args, signal);
    const sent = marks.map(([requests, length]) => requests.splice(length).map(comparable));
    const result = await handler(args, { signal });
    const text = result.content[0].text;
    expect(
      marks.map(([requests, length]) => requests.slice(length).map(comparable)),
      text,
    ).toEqual(sent);
    expect(result.isError, text).toBe(expected.isError);
    return result;
  };
}

/** The official client, on the server that `--server` adds. */
export function exportedServer(folder, flags, variables) {
  const args = [join(folder, 'server.mjs'), ...flags];
  return connect(new StdioClientTransport({ command: process.execPath, args, env: variables, stderr: 'ignore' }));
}

/** What strict `tsc` says of a folder that has a tsconfig.json, with unused names as errors too. */
export async function typeErrorsIn(folder) {
  const args = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '-p',
    folder,
    '--noUnusedLocals',
    '--verbatimModuleSyntax',
  ];
  return promisify(execFile)(process.execPath, args).then(
    () => '',
    (error) => error.stdout || error.message,
  );
}
