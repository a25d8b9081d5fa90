import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, notes, parameter, read, text } from '../../test/support/documents.ts';
import { folderWith } from '../../test/support/folders.ts';
import { previewRequest } from '../upstream/execute.ts';
import { toolToCall } from './call.ts';
import { editTool, resetEdits } from './edit.ts';
import { proposeImport, saveImport } from './import.ts';
import { changeStates, planMoves } from './lifecycle.ts';
import { planProposal } from './plan/apply.ts';
import { Library } from './store.ts';
import { listTools, showTools } from './tools.ts';

async function requestFor(written, more) {
  const document = await read(written);
  const connection = { baseUrl: 'http://127.0.0.1:9', allowPrivate: true };
  return { document, selected: document.operations, group: 'api', connection, ...more };
}

const planImport = (library, request) => planProposal(library, (snapshot) => proposeImport(snapshot, request));

const RISK_OF = { GET: 'reads', POST: 'changes', DELETE: 'deletes' };
const which = fc.nat(2);
/** What happens to one operation between two documents: never its id and its route at once. */
const drift = fc.constantFrom('none', 'id', 'path', 'method', 'summary', 'place', 'absent');
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ drifts: fc.tuple(drift, drift, drift), isNew: fc.boolean(), publish: fc.boolean() }),
  },
  { weight: 3, arbitrary: fc.record({ which, edit: fc.constantFrom('name', 'description', 'risk', 'pin', 'reset') }) },
);

test('edits survive any sequence of imports', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
    const library = new Library(folderWith());
    let version = 1;
    // What the library last took of each operation, and what a person has said of it.
    const tools = [0, 1, 2].map((index) => ({
      operation: { id: `op${index}`, path: `/r${index}`, method: 'GET', summary: 'First', place: 'query' },
      said: { name: `op${index}` },
      original: `op${index}`,
    }));
    const take = async (operations, publish) => {
      const routes = operations.filter(Boolean).map(({ id, path, method, summary, place }) => {
        return [`${method} ${path}`, { operationId: id, summary, parameters: [parameter(place, 'q', text)] }];
      });
      const document = documentOf({ ...Object.fromEntries(routes), 'GET /fixed': {} });
      return saveImport(library, await requestFor(document, { version: String(version), publish }));
    };
    await take(tools.map(({ operation }) => operation));

    for (const [time, { drifts, isNew, publish, which, edit }] of steps.entries()) {
      if (drifts) {
        if (isNew) version++;
        const next = tools.map(({ operation }, index) => {
          const changes = {
            id: { id: `op${index}v${time}` },
            path: { path: `/r${index}/v${time}` },
            method: { method: { GET: 'POST', POST: 'DELETE', DELETE: 'GET' }[operation.method] },
            summary: { summary: `Summary ${time}` },
            place: { place: operation.place === 'query' ? 'header' : 'query' },
          };
          return drifts[index] === 'absent' ? undefined : { ...operation, ...changes[drifts[index]] };
        });
        const { plan } = await take(next, publish);
        tools.forEach((tool, index) => {
          const { action } = plan.find((row) => row.tool === tool.said.name);
          expect(action === 'removed').toBe(!next[index]);
          if (action === 'removed' || action === 'blocked') return;
          if (next[index].method !== tool.operation.method) delete tool.said.risk;
          Object.assign(tool, { operation: next[index], version: String(version) });
        });
      } else {
        const tool = tools[which];
        const target = { tool: tool.said.name, version: tool.version };
        const said = { [edit]: edit === 'risk' ? 'undeclared' : `${edit}_${time}` };
        if (edit === 'reset') await resetEdits(library, target, 'all');
        else await editTool(library, target, edit === 'pin' ? { arguments: { q: said } } : said);
        tool.said = edit === 'reset' ? { name: tool.original } : { ...tool.said, ...said };
      }

      expect(new Set(listTools(library).map(({ name }) => name)).size).toBe(4);
      for (const { operation, said, version = '1' } of tools) {
        expect(showTools(library, { names: [said.name] }, version)[0]).toMatchObject({
          path: operation.path,
          description: said.description ?? operation.summary,
          risk: said.risk ?? RISK_OF[operation.method],
        });
        const { url, target, headers } = await previewRequest(toolToCall(library, said.name, { version }), {});
        expect(headers.q ?? new URL(target, url).searchParams.get('q') ?? undefined).toBe(said.pin);
      }
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
}, 60_000);

test('a plan that was confirmed is stored as it was shown, or not at all', async () => {
  const library = new Library(folderWith());
  const request = await requestFor(notes());
  await saveImport(library, { ...request, confirmed: planImport(library, request).stamp });
  const second = await requestFor(notes(), { version: '2' });
  const { stamp } = planImport(library, second);
  const deleting = { names: 'all' };
  const moves = planMoves(library, 'delete', deleting);
  await changeStates(library, 'publish', { names: ['get_me'] });

  await expect(saveImport(library, { ...second, confirmed: stamp })).rejects.toThrow(
    'changed after the plan was shown',
  );
  await expect(changeStates(library, 'delete', deleting, moves)).rejects.toThrow('changed while you were asked');
  expect(listTools(library).map(({ version }) => version)).toEqual(['1', '1', '1', '1']);
});

test('replacing all edits of one version keeps those of arguments that only another has', async () => {
  const library = new Library(folderWith());
  const withQuery = (...names) =>
    documentOf({ 'GET /a': { operationId: 'a', parameters: names.map((name) => parameter('query', name)) } });
  await saveImport(library, await requestFor(withQuery('q'), { publish: true }));
  await saveImport(library, await requestFor(withQuery('q', 'tenant'), { version: '2' }));
  await editTool(library, { tool: 'a' }, { arguments: { q: { pin: 'x' }, tenant: { pin: 'mine' } } });
  await editTool(library, { tool: 'a' }, { description: 'New.' }, true);
  expect((await previewRequest(toolToCall(library, 'a', { version: '2' }), {})).target).toBe('/a?tenant=mine');
});

test('a lowered risk does not outlast a rise in the document, and a demand for approval outlasts any', async () => {
  const library = new Library(folderWith());
  const take = async (route, version) =>
    saveImport(library, await requestFor(documentOf({ [route]: { operationId: 'a' } }), { version }));
  await take('POST /jobs', '1');
  await editTool(library, { tool: 'a' }, { risk: 'reads', needsApproval: true });
  expect((await take('POST /tasks', '2')).plan).toMatchObject([{ risk: 'reads' }]);
  expect((await take('POST /tasks/purge', '3')).plan).toMatchObject([{ risk: 'deletes' }]);
  await take('PUT /tasks', '4');
  expect(showTools(library, { names: ['a'] })).toMatchObject([{ risk: 'changes', needsApproval: true }]);
});

test('operations that trade paths keep their edits, and a new one does not take a name that a person gave', async () => {
  const library = new Library(folderWith());
  const first = { 'GET /a': { operationId: 'one' }, 'GET /b': { operationId: 'two' }, 'GET /c/{x}': {} };
  await saveImport(library, await requestFor(documentOf(first)));
  await editTool(library, { tool: 'one' }, { name: 'three' });
  const second = {
    'GET /b': { operationId: 'one' },
    'GET /a': { operationId: 'two' },
    'GET /c/{y}': {},
    'GET /d': { operationId: 'three' },
  };
  const { plan } = await saveImport(library, await requestFor(documentOf(second)));
  expect(plan.map(({ action, tool, path }) => `${action} ${tool} ${path}`)).toEqual([
    'update three /b',
    'update two /a',
    'update get_c_x /c/{y}',
    expect.stringMatching(/^create three_\w{6} \/d$/),
  ]);
});
