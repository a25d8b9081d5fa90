// Many agents call at once, on every transport, while a person edits the library.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { addAgent } from '../src-main/library/agents.ts';
import { editTool } from '../src-main/library/edit.ts';
import { Library } from '../src-main/library/store.ts';
import { activityReader } from '../src-main/mcp/activity/read.ts';
import { HTTP_STYLES, overHttp, overStdio, saidIn, startServing } from './support/bare-clients.ts';
import { notes } from './support/documents.ts';
import { fileWith } from './support/folders.ts';
import { eventually } from './support/gateway.ts';
import { gatewayTo } from './support/routes.ts';
import { MiB, report, sized, SMALL_HEAP, timed } from './support/size.ts';

const CALLS = sized(2000, 200_000);
const AGENTS = 50;
const OVER_STDIO = sized(1, 5);
const AT_ONCE = 2;
const ROUNDS = sized(4, 10);
const PROBED = {
  NODE_OPTIONS: `${SMALL_HEAP.NODE_OPTIONS} --require "${join(import.meta.dirname, 'support/probe.cjs')}"`,
};

async function probe(child) {
  const { length } = child.errors();
  child.kill('SIGUSR2');
  return eventually(() => JSON.parse(/^probe (.*)\n/m.exec(child.errors().slice(length))[1]));
}

/** Changes the tools that are being called, and what stands around them, until it is stopped. Gives the count. */
function keepEditing(toolrack, library) {
  const document = fileWith(notes());
  const edits = [
    (count) => editTool(library, { group: 'api', tool: 'read' }, { description: `Reads, edit ${count}.` }),
    () => toolrack.json(['import', document, '--base-url', 'http://127.0.0.1:9', '--publish', '--yes']),
    (count) => toolrack.json(['agents', 'grant', `agent${count % AGENTS}`, '--grant', 'notes']),
    (count) => editTool(library, { group: 'api', tool: 'write' }, { description: `Writes, edit ${count}.` }),
    (count) => toolrack.json(['connections', 'set', 'api', '--header', `X-Edit: ${count}`]),
    () => toolrack.json(['groups', 'delete', 'notes', '--yes']),
  ];
  let isOn = true;
  const editing = (async () => {
    let count = 0;
    for (; isOn; await sleep(100)) await edits[count % edits.length](count++);
    return count;
  })();
  return () => ((isOn = false), editing);
}

test(`${CALLS} calls of ${AGENTS} agents are each made once and answered, in flat memory`, async () => {
  const { toolrack, api } = await gatewayTo();
  const library = new Library(toolrack.home);
  const server = await startServing(toolrack, PROBED);
  const agents = [];
  for (let index = 0; index < AGENTS; index++) {
    const name = `agent${index}`;
    const { token } = await addAgent(library, { name, grants: [{ group: 'api', writes: true }], mode: 'direct' });
    const client = await (index < OVER_STDIO
      ? overStdio({ toolrack, name }, PROBED)
      : overHttp(server, token, HTTP_STYLES[index % HTTP_STYLES.length]));
    agents.push({ name, client });
  }
  const processes = [...new Set(agents.map(({ client }) => client.child))];
  const readLog = activityReader(toolrack.home);
  const stopEditing = keepEditing(toolrack, library);

  const samples = [];
  const callOn = async ({ name, client }, lane, marks) => {
    for (let count = CALLS / ROUNDS / AGENTS / AT_ONCE; count > 0; count--) {
      const mark = `${name}.${samples.length}.${lane}.${count}`;
      marks.push(mark);
      const said = saidIn(await client.call(count % 4 ? 'api_read' : 'api_write', { how: 'well', mark }));
      if (said !== `{"data":"${mark}"}`) throw new Error(`The call ${mark} was answered: ${said}`);
    }
  };
  try {
    for (let round = 1; round <= ROUNDS; round++) {
      const marks = [];
      const lanes = agents.flatMap((agent) => Array.from({ length: AT_ONCE }, (_, lane) => callOn(agent, lane, marks)));
      await timed(`${CALLS / ROUNDS} calls`, () => Promise.all(lanes));
      const made = api.requests.splice(0).map(({ url }) => new URLSearchParams(url).get('mark'));
      expect(made.sort()).toEqual(marks.sort());
      const entries = [];
      await eventually(() =>
        expect(readLog().reduce((_, entry) => entries.push(entry), entries.length)).toBe(marks.length),
      );
      samples.push(await Promise.all(processes.map(probe)));
      report(`  stdio ${JSON.stringify(samples.at(-1)[0])}\n  HTTP  ${JSON.stringify(samples.at(-1).at(-1))}`);
    }
  } finally {
    report(`${await stopEditing()} edits`);
  }

  // The first round loads and compiles code. Sockets come and go, but a call has at most one to each side.
  for (const [index, last] of samples.at(-1).entries()) {
    const early = samples[1][index];
    const sockets = 2 * AT_ONCE * (index < OVER_STDIO ? 1 : AGENTS);
    expect(last.held - early.held).toBeLessThan(4 * MiB);
    expect(last.descriptors - early.descriptors).toBeLessThanOrEqual(sockets);
    expect(last.handles - early.handles).toBeLessThanOrEqual(sockets);
  }
});
