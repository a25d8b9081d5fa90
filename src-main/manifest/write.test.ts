import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, json, named, read, record, text, whole } from '../../test/support/documents.ts';
import { fileWith } from '../../test/support/folders.ts';
import { proposeImport } from '../library/import.ts';
import { applyProposal } from '../library/plan/apply.ts';
import { Change } from '../library/storage/snapshot.ts';
import { openSource } from '../sources/open-source.ts';
import { composeManifest } from './compose.ts';
import { openManifest } from './open.ts';
import { printManifest } from './write.ts';

const MODULES = join(import.meta.dirname, '../../node_modules');

function importInto(change, document, more) {
  const connection = { baseUrl: 'http://127.0.0.1:9' };
  const request = { document, selected: document.operations, group: 'api', connection, ...more };
  return applyProposal(change, proposeImport(change, request)).plan.plan;
}

const printed = (change, format) =>
  printManifest(composeManifest(change, { groups: ['api'], folder: '/' }).manifest, format);

/** Writes a library out, and gives another that has the manifest applied. */
async function copyOf(change, format = 'yaml') {
  const copy = new Change();
  applyProposal(copy, (await openManifest(fileWith(printed(change, format), 'manifest'))).proposal);
  return copy;
}

async function expectRoundTrip(document, format, more) {
  const change = new Change();
  importInto(change, document, more);
  const plan = importInto(await copyOf(change, format), document);
  expect(plan.filter(({ action }) => action !== 'unchanged' && action !== 'skipped')).toEqual([]);
}

test('any text of a document comes back from a manifest as it was', async () => {
  const pieces = [
    '$',
    '${A}',
    '{{',
    'global.x',
    '}}',
    '\n',
    '\r',
    ' ',
    '\t',
    '#',
    ': ',
    '- ',
    "'",
    '"',
    '\\',
    '\u2028',
    'é',
    '\0',
  ];
  const odd = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }),
    fc.constantFrom('null', '1.10', 'yes', '<<', '2024-01-01', '---', '__proto__', 'constructor', '0x10'),
  );
  const property = fc.asyncProperty(
    odd,
    odd,
    odd,
    fc.constantFrom('yaml', 'json'),
    async (summary, key, value, format) => {
      const schema = record({ [key]: { ...text, description: summary, enum: [value], default: value } });
      await expectRoundTrip(
        await read(documentOf({ 'POST /x': { summary, tags: [value], requestBody: json(schema) } })),
        format,
      );
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test('every sample document comes back from its manifest unchanged', async () => {
  const folders = ['2.0', '3.0', '3.1'].map((version) => join(MODULES, '@readme/oas-examples', version, 'json'));
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(folder, name)),
  );
  const documents = await Promise.all(files.map((path) => openSource({ kind: 'file', path })));
  const usable = documents.filter(({ operations }) => operations.some(({ tool }) => tool));
  expect(usable.length).toBeGreaterThan(40);
  for (const document of usable) await expectRoundTrip(document, 'yaml', { checkResponses: true });
});

test("GitHub's document comes back from its manifest unchanged", async () => {
  await expectRoundTrip(
    await openSource({ kind: 'file', path: join(MODULES, '@octokit/openapi/generated/api.github.com.json') }),
  );
});

test('tools of different versions keep their own meaning of a shared schema', async () => {
  const requestBody = json(named('Item'));
  const documentWith = (id) =>
    read(
      documentOf(
        { 'POST /a': { requestBody }, 'POST /b': { requestBody } },
        { components: { schemas: { Item: record({ id }) } } },
      ),
    );
  const [first, second] = [await documentWith(text), await documentWith(whole)];
  const change = new Change();
  importInto(change, first);
  importInto(change, second, { selected: second.operations.slice(1) });
  expect(printed(change)).toContain('schemas: schemas-1');
  const copy = await copyOf(change);
  expect(printed(copy)).toBe(printed(change));
  expect(importInto(copy, second).map(({ action }) => action)).toEqual(['update', 'unchanged']);
});
