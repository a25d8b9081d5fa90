// Calls that need a person's yes. The window's side is in e2e/approval.spec.ts.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { newToolrack } from './support/command.ts';
import { content, documentOf, record, text } from './support/documents.ts';
import { fileWith, folderWith } from './support/folders.ts';
import { callOf, callWith, CLIENTS, eventually, logged, newGateway, personAt, send } from './support/gateway.ts';
import { MARKED_SECRET } from './support/marked-secret.ts';

const deleting = (id) => ({ name: 'notes_delete_note', arguments: { id } });
const refusal = (words) => ({ isError: true, content: [{ text: expect.stringContaining(words) }] });
const YES = { action: 'accept', content: { approve: true } };
const sentBy = ({ api }) => api.requests.map(({ method, url }) => `${method} ${url}`);

async function curl(world, name, args) {
  return (await send(await world.url(), { token: world.token, body: callOf(name, args) })).json.result;
}

describe.each(Object.entries(CLIENTS))('%s', (label, connectAs) => {
  test('a yes covers one request, once, and a call that is cancelled takes its question back', async () => {
    const world = await newGateway();
    const agent = await connectAs(world);
    expect(await agent.callTool(deleting(1))).toMatchObject(refusal('toolrack open'));

    const person = await personAt(world.toolrack);
    const said = [];
    const first = callWith(agent, deleting(2), { onprogress: ({ message }) => said.push(message) });
    const question = await person.asked(1);
    expect(question).toMatchObject({ agent: 'helper', tool: 'notes_delete_note', risk: 'deletes' });
    expect(question.request).toContain(`DELETE ${world.api.url}/notes/2\n`);
    expect(question.request).toContain('Authorization: Bearer [secret]');
    await eventually(() => expect(said).toContain("Waiting for a person's approval"));
    const second = agent.callTool(deleting(2));
    await person.asked(2);
    expect(sentBy(world)).toEqual([]);

    question.answer(true);
    expect(await first).toMatchObject({ structuredContent: { data: { ok: true } } });
    person.questions[1].answer(false);
    expect(await second).toMatchObject(refusal('denied'));

    const controller = new AbortController();
    const third = callWith(agent, deleting(3), { signal: controller.signal });
    const { withdrawn, answer } = await person.asked(3);
    controller.abort();
    await expect(third).rejects.toThrow();
    await eventually(() => expect(withdrawn.aborted).toBe(true));
    answer(true);

    const decisions = (await logged(world.toolrack, 4)).map(({ decision }) => decision);
    expect(decisions).toEqual(['unapproved', 'approved', 'denied', 'unanswered']);
    expect(sentBy(world)).toEqual(['DELETE /notes/2']);
    expect(world.api.requests[0].headers.authorization).toBe(`Bearer ${MARKED_SECRET}`);
  });

  test('a client is asked only once a person has switched that on for its agent', async () => {
    const world = await newGateway();
    const agent = await connectAs(world, { capabilities: { elicitation: {} } });
    const [asked, answers] = [[], [YES, { action: 'accept', content: { approve: false } }, { action: 'decline' }]];
    agent.setRequestHandler(label.includes('older') ? ElicitRequestSchema : 'elicitation/create', ({ params }) => {
      return answers[asked.push(params.message) - 1];
    });
    expect(await agent.callTool(deleting(1))).toMatchObject(refusal('app is not running'));
    expect(asked).toEqual([]);

    await world.toolrack.json(['agents', 'settings', 'helper', '--approves-by-elicitation', 'on']);
    expect((await agent.callTool(deleting(2))).isError).toBeFalsy();
    expect(await agent.callTool(deleting(3))).toMatchObject(refusal('denied'));
    expect(await agent.callTool(deleting(4))).toMatchObject(refusal('denied'));
    expect(asked[0]).toContain(`DELETE ${world.api.url}/notes/2\n`);
    expect(asked.join()).not.toContain(MARKED_SECRET);
    expect(sentBy(world)).toEqual(['DELETE /notes/2']);
  });
});

test("an elicitation's answer counts only with its own question, for its own request, once", async () => {
  const world = await newGateway();
  const url = await world.url();
  const call = async (id, more, server = url) => {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
    };
    const headers = {
      'content-type': 'application/json',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': 'notes_delete_note',
    };
    const body = { ...callOf(), params: { ...deleting(id), _meta, ...more } };
    return (await send(server, { token: world.token, headers, body })).json;
  };
  const inputResponses = { approval: YES };
  const elicitation = (value) =>
    world.toolrack.json(['agents', 'settings', 'helper', '--approves-by-elicitation', value]);

  await elicitation('on');
  const { requestState } = (await call(1)).result;
  expect((await call(1, { inputResponses })).result.resultType).toBe('input_required');
  expect((await call(2, { inputResponses, requestState })).error.code).toBe(-32602);
  await elicitation('off');
  expect((await call(1, { inputResponses, requestState })).result).toMatchObject(refusal('app is not running'));
  expect(sentBy(world)).toEqual([]);

  await elicitation('on');
  expect((await call(1, { inputResponses, requestState })).result.isError).toBeFalsy();
  expect((await call(1, { inputResponses, requestState })).error.code).toBe(-32602);
  expect(sentBy(world)).toEqual(['DELETE /notes/1']);

  world.toolrack.env.TOOLRACK_STATE_KEY = 'a key that replicas share';
  const replicas = await Promise.all([world.toolrack.serve(), world.toolrack.serve()]);
  const answer = { inputResponses, requestState: (await call(2, {}, replicas[0])).result.requestState };
  expect((await call(2, answer)).error.code).toBe(-32602);
  expect((await call(2, answer, replicas[1])).result.isError).toBeFalsy();
});

test('no answer means no, and so does an app that has crashed', async () => {
  const world = await newGateway();
  await world.toolrack.json(['settings', '--approval-seconds', '1']);
  const person = await personAt(world.toolrack);
  expect(await curl(world, 'notes_delete_note', { id: 1 })).toMatchObject(refusal('none came for it within 1 s'));

  person.stop();
  writeFileSync(join(world.toolrack.home, 'approval-socket'), join(folderWith({ left: '' }), 'left'));
  expect(await curl(world, 'notes_delete_note', { id: 1 })).toMatchObject(refusal('app is not running'));
  expect(sentBy(world)).toEqual([]);
});

test('a yes does not outlive the grant', async () => {
  const world = await newGateway();
  const person = await personAt(world.toolrack);
  const waiting = curl(world, 'notes_delete_note', { id: 1 });
  const { answer } = await person.asked(1);
  await world.toolrack.json(['agents', 'revoke', 'helper', '--grant', 'notes']);
  answer(true);
  expect(await waiting).toMatchObject(refusal('changed while the call waited'));
  expect(sentBy(world)).toEqual([]);
});

test('nobody is asked about wrong arguments, or about more than ten calls of one agent', async () => {
  const world = await newGateway();
  const person = await personAt(world.toolrack);
  expect(await curl(world, 'notes_delete_note', { id: 'x' })).toMatchObject(refusal('id'));
  const waiting = Array.from({ length: 10 }, (_, id) => curl(world, 'notes_delete_note', { id }));
  await person.asked(10);
  expect(await curl(world, 'notes_delete_note', { id: 11 })).toMatchObject(refusal('already wait'));
  for (const { answer } of person.questions) answer(false);
  await Promise.all(waiting);
  expect(person.questions).toHaveLength(10);
  expect(sentBy(world)).toEqual([]);
});

test('a multipart body is shown with what would be invisible, and is sent after a yes', async () => {
  const requestBody = content('multipart/form-data', record({ reason: text }));
  const world = await newGateway({ document: documentOf({ 'POST /purge': { operationId: 'purge', requestBody } }) });
  const person = await personAt(world.toolrack, () => true);
  expect((await curl(world, 'notes_purge', { reason: 'old\u202e\u200b' })).isError).toBeFalsy();
  expect(person.questions[0].request).toContain('old\\u{202e}\\u{200b}');
  expect(world.api.requests[0].body).toContain('old\u202e\u200b');
});

test('a person switches approval off for one tool, and on for another', async () => {
  const world = await newGateway();
  const { json } = world.toolrack;
  await json(['tools', 'edit', 'delete_note', '--no-needs-approval']);
  await json(['tools', 'edit', 'notes/add_note', '--needs-approval']);
  expect((await curl(world, 'notes_delete_note', { id: 2 })).isError).toBeFalsy();
  expect(await curl(world, 'notes_add_note', { title: 'a' })).toMatchObject(refusal('approval'));

  for (const tool of ['delete_note', 'add_note']) await json(['tools', 'reset', tool, '--needs-approval']);
  expect((await curl(world, 'notes_delete_note', { id: 3 })).isError).toBe(true);
  expect((await curl(world, 'notes_add_note', { title: 'a' })).isError).toBeFalsy();
  expect(sentBy(world)).toEqual(['DELETE /notes/2', 'POST /notes']);
});

test('a stdio client that goes away takes its question with it', async () => {
  const { toolrack } = await newGateway();
  const person = await personAt(toolrack);
  const { stdin } = toolrack.start(['stdio', '--agent', 'helper']);
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  for (const message of [
    { ...callOf(), id: 0, method: 'initialize', params },
    callOf('notes_delete_note', { id: 1 }),
  ]) {
    stdin.write(`${JSON.stringify(message)}\n`);
  }
  const { withdrawn } = await person.asked(1);
  stdin.end();
  await eventually(() => expect(withdrawn.aborted).toBe(true));
});

test('a manifest that switches approval off says so in its plan', async () => {
  const tools = [{ name: 'wipe', description: 'Wipe.', needsApproval: false, http: { method: 'DELETE', url: '/all' } }];
  const groups = [{ name: 'store', connections: [{ baseUrl: 'http://127.0.0.1:1', allowPrivate: true }], tools }];
  const agents = [{ name: 'helper', settings: { approvesByElicitation: true } }];
  const { stdout, stderr } = await newToolrack().run([
    'apply',
    '-f',
    fileWith({ toolrack: 1, groups, agents }),
    '--dry-run',
  ]);
  expect(stdout + stderr).toContain('approval is switched off');
  expect(stdout + stderr).toContain('"approvesByElicitation":true');
});
