// The protocol's own checks: the conformance suite and the Inspector.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ensureMcpChecks } from '../build/mcp-checks.ts';
import { listenOnLoopback } from '../src-main/base/listen.ts';
import { editTool } from '../src-main/library/edit.ts';
import { Library } from '../src-main/library/store.ts';
import { COMMAND } from './support/command.ts';
import { documentOf } from './support/documents.ts';
import { folderWith } from './support/folders.ts';
import { newGateway } from './support/gateway.ts';

/** Checks that need not pass, by the reason, as patterns of `SCENARIO/CHECK`. Every other check of the suite must, with no warning. */
const NOT_APPLICABLE = {
  'prompts, resources, completions and logging are not declared':
    /^(prompts-|resources-|sep-2164-resource|completion-|logging-|tools-call-with-logging|caching\/sep-2549-(prompts|resources)|input-required-result-non-tool)/,
  'Toolrack never asks a client for a sample or its roots, and needs no capability of it':
    /^(tools-call-sampling|input-required-result-(basic-sampling|basic-list-roots|capability-check)|server-stateless\/sep-2575-(server-rejects-undeclared-capability|missing-capability))/,
  "it wants the suite's own form, and the only form is the approval":
    /^(tools-call-elicitation|elicitation-sep|input-required-result-(basic-elicitation|request-state|multi|ignore-extra))/,
  'no argument is mirrored in a header': /^http-custom-header-server-validation/,
  'schemas are listed with no $ref, for the clients that refuse one': /^json-schema-2020-12\/.*tool-found/,
  'an answer of an API has one media type': /^tools-call-mixed-content\/tools-call-mixed-content/,
  'streams cannot be resumed, which is optional': /^server-sse-polling\/server-sse-(priming-event|retry-field)/,
  'it passes, but waits only 1.5 s, which a busy machine can miss; gateway.test.ts waits for the same notification':
    /sends-tools-list-changed-on-subscription$/,
};

let checks;
beforeAll(async () => void (checks = await ensureMcpChecks()), 600_000);

function runCheck(args, env) {
  return new Promise((resolve) => {
    const options = { env, cwd: folderWith(), maxBuffer: 2 ** 28 };
    const child = execFile(checks.node, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    onTestFinished(() => void child.kill());
  });
}

/** The suite calls tools by fixed names. These are an API's operations, in a group named `test`. */
async function suiteGateway() {
  const bytes = (type) => ({ headers: { 'content-type': type }, body: Buffer.from([0x89, 0xff, 0, 1]) });
  const answers = {
    simple_text: () => ({}),
    image_content: () => bytes('image/png'),
    audio_content: () => bytes('audio/wav'),
    embedded_resource: () => bytes('application/pdf'),
    error_handling: () => ({ status: 500 }),
    tool_with_progress: () => sleep(3000, {}),
    trigger_tool_change: () =>
      editTool(new Library(world.toolrack.home), { tool: 'simple_text' }, { description: randomUUID() }).then(
        () => ({}),
      ),
    logging_tool: () => ({}),
  };
  const asking = ['streaming_elicitation', 'input_required_result_elicitation', 'input_required_result_tampered_state'];
  const operation = (method) => (name) => [`${method} /${name}`, { operationId: name, summary: name }];
  const document = documentOf(
    Object.fromEntries([...Object.keys(answers).map(operation('POST')), ...asking.map(operation('DELETE'))]),
  );
  const world = await newGateway({ document, group: 'test', reply: ({ url }) => answers[url.slice(1)]?.() ?? {} });
  await world.toolrack.json(['agents', 'settings', 'helper', '--approves-by-elicitation', 'on']);
  return world;
}

/** The suite sends no token. All else, the Host too, goes through as it is. */
async function withToken(url, token) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = [...incoming.rawHeaders, 'Authorization', `Bearer ${token}`];
    const onward = request(url, { method: incoming.method, headers, agent: false }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
    });
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  const listening = await listenOnLoopback(proxy, 0);
  onTestFinished(listening.close);
  return `${listening.url}/mcp`;
}

test.each(['2026-07-28', '2025-11-25', '2025-06-18'])(
  'the conformance suite, for %s',
  { timeout: 240_000 },
  async (revision) => {
    const world = await suiteGateway();
    const [url, output] = [await withToken(await world.url(), world.token), folderWith()];
    const flags = ['--url', url, '--suite', 'all', '--spec-version', revision, '--output-dir', output];
    const { stderr } = await runCheck([checks.conformance, 'server', ...flags], process.env);

    const results = readdirSync(output).flatMap((folder) => {
      const scenario = folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, '');
      const found = JSON.parse(readFileSync(join(output, folder, 'checks.json'), 'utf8'));
      return found.map(({ id, status, errorMessage }) => ({ check: `${scenario}/${id}`, status, errorMessage }));
    });
    const isExcused = ({ check }) => Object.values(NOT_APPLICABLE).some((pattern) => pattern.test(check));
    const failed = results.filter((result) => ['FAILURE', 'WARNING'].includes(result.status) && !isExcused(result));
    expect(failed).toEqual([]);
    const passed = results.filter(({ status }) => status === 'SUCCESS').map(({ check }) => check);
    expect(passed, stderr).toContain('tools-call-with-progress/tools-call-with-progress');
  },
);

test.each(['direct', 'search'])("the Inspector's strict check, in %s mode", { timeout: 120_000 }, async (mode) => {
  const document = JSON.parse(readFileSync('node_modules/@readme/oas-examples/3.0/json/petstore.json', 'utf8'));
  const { toolrack, token, url } = await newGateway({ document, group: 'pets', flags: ['--mode', mode] });
  const env = { ...toolrack.env, HOME: folderWith(), MCP_INSPECTOR_SECRET_STORE: 'memory' };
  const mcpServers = {
    http: { type: 'http', url: await url(), headers: { Authorization: `Bearer ${token}` } },
    stdio: {
      command: process.execPath,
      args: [COMMAND, 'stdio', '--agent', 'helper'],
      env: { TOOLRACK_HOME: toolrack.home },
    },
  };
  const config = join(folderWith({ 'mcp.json': { mcpServers } }), 'mcp.json');
  for (const server of Object.keys(mcpServers)) {
    const flags = ['--cli', '--config', config, '--server', server, '--method', 'tools/list', '--strict'];
    const { code, stdout, stderr } = await runCheck([checks.inspector, ...flags], env);
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout).tools.map(({ name }) => name)).toContain(
      mode === 'direct' ? 'pets_add_pet' : 'call_write_tool',
    );
  }
});
