// Manifests, settings files and clients' configs, changed at random, end in a result or in a clear error.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { Fault } from '../src-main/base/fault.ts';
import { findClient } from '../src-main/clients/clients.ts';
import { ConfigFile } from '../src-main/clients/config-file.ts';
import { bindStored } from '../src-main/library/bind.ts';
import { proposeImport } from '../src-main/library/import.ts';
import { applyProposal, publishApplied } from '../src-main/library/plan/apply.ts';
import { recordsOf } from '../src-main/library/records.ts';
import { printRoot } from '../src-main/library/storage/format.ts';
import { Change } from '../src-main/library/storage/snapshot.ts';
import { composeManifest } from '../src-main/manifest/compose.ts';
import { openManifest } from '../src-main/manifest/open.ts';
import { withSettings } from '../src-main/manifest/settings.ts';
import { validateManifest } from '../src-main/manifest/validate.ts';
import { manifestOfImport, printManifest } from '../src-main/manifest/write.ts';
import { describeTool } from '../src-main/mcp/listing.ts';
import { previewRequest } from '../src-main/upstream/execute.ts';
import { read } from './support/documents.ts';
import { folderWith } from './support/folders.ts';
import { inProject, PAGES, stepsOf } from './support/manual.ts';
import { check, orFault as outcomeOf, PATIENCE, placesIn } from './support/mutations.ts';

const RUNS = 100;
const ODD = [
  ...[null, true, false, 0, -1, 1.5, 1e21, [], [null], ['a'], {}, { a: null }, { $ref: 'nowhere' }, { env: 'A' }],
  ...['', ' ', 'a\nb', '\ud800', '{', '{a}', '{{ global.x }}', '/', '//a/%', 'http://[', 'http://localhost', '*', '('],
  ...['__proto__', 'constructor', 'body', 'header', 'path', 'array', 'Host', 'reads', { stored: true }],
];
const SIGNS = [...'\n\t\r\0 "\'#:,-[]{}&*!|>?=.\\', '\n---\n', '<<: ', '&a ', '*a', '? ', '//', '/*', '"""', '\uFEFF'];
const SAMPLES = { string: 'a', integer: 1, number: 1.5, boolean: true, array: ['a'], object: { a: 'b' } };

const at = fc.noBias(fc.nat());
/** Few at a time: one fault in the shape of a file ends its reading before the deeper checks. */
const few = (...parts) => fc.array(fc.tuple(...parts), { minLength: 1, maxLength: 2 });

/** Values are replaced by odd ones or by those of other places, and keys are removed or renamed. */
const withOtherValues = (original) =>
  few(at, at, fc.constantFrom(...ODD), fc.constantFrom('odd', 'odd', 'other', 'remove', 'rename')).map((changes) => {
    const value = structuredClone(original);
    const places = placesIn(value);
    for (const [here, there, odd, kind] of changes) {
      const [holder, key] = places[here % places.length];
      const alike = places.map(([other, its]) => other[its]).filter((other) => typeof other === typeof holder[key]);
      const was = holder[key];
      if (kind === 'remove' || kind === 'rename') delete holder[key];
      else holder[key] = structuredClone(kind === 'odd' ? odd : alike[there % alike.length]);
      if (kind === 'rename' && !Array.isArray(holder))
        Object.defineProperty(holder, typeof odd === 'string' ? odd : '7', {
          value: there % 2 ? was : null,
          enumerable: true,
          writable: true,
          configurable: true,
        });
    }
    return JSON.stringify(value, null, 1);
  });

const withOtherText = (original) =>
  few(at, fc.nat(12), fc.constantFrom('', ...SIGNS)).map((changes) =>
    changes.reduce((text, [here, cut, sign]) => {
      const start = here % text.length;
      return text.slice(0, start) + sign + text.slice(start + cut);
    }, original),
  );

const mutated = (yaml) =>
  fc.oneof({ weight: 3, arbitrary: withOtherValues(load(yaml)) }, { weight: 1, arbitrary: withOtherText(yaml) });

/** Nothing for a fault, whose words must not be about the code. */
async function orFault(work) {
  const outcome = await outcomeOf(work);
  if (!(outcome instanceof Fault)) return outcome;
  expect(outcome.message).not.toMatch(/\[object |\bundefined\b/);
}

/** Does all that can follow on a proposal that was accepted, but sends nothing. */
async function use(propose, folder) {
  const change = new Change();
  const applied = await orFault(() => applyProposal(change, propose(change)));
  if (!applied) return;
  await orFault(() => publishApplied(change, applied));
  printRoot(change.root);
  for (const group of change.root.groups) {
    for (const record of recordsOf(change, group)) {
      const bound = bindStored(change, group, record, group.connections[0]);
      const { properties } = describeTool({ ...bound, name: record.name }).inputSchema;
      const args = Object.entries(properties).map(([key, { type }]) => [key, SAMPLES[[type].flat()[0]] ?? 'a']);
      await orFault(() => previewRequest(bound, Object.fromEntries(args)));
    }
  }
  // What was stored can be written out, and read again.
  const groups = change.root.groups.map(({ name }) => name);
  const { manifest } = composeManifest(change, { groups, folder, agents: true });
  writeFileSync(join(folder, 'again'), printManifest(manifest, 'yaml'));
  await openManifest(join(folder, 'again'));
}

async function requestOf(file) {
  const document = await read(readFileSync(inProject(file), 'utf8'));
  return { document, selected: document.operations.slice(0, 6), connection: {} };
}

async function manifestOf(name, more) {
  const request = { ...(await requestOf(`node_modules/@readme/oas-examples/${name}.json`)), ...more };
  request.connection = { baseUrl: 'http://localhost' };
  return [name, printManifest(manifestOfImport((snapshot) => proposeImport(snapshot, request), '.').manifest, 'yaml')];
}

const inManual = PAGES.flatMap((page) =>
  stepsOf(page).flatMap(({ file, text }) => (/^toolrack: /m.test(text) ? [[`${page}, ${file}`, text]] : [])),
);
const isSettings = ([name]) => name.endsWith('settings.yaml');
const EVERY_KEY = `toolrack: 1
server: { port: 0, allowedOrigins: ['https://app.example.com'], oauthIssuer: 'https://login.example.com' }
variables:
  - { name: host, value: 'http://localhost' }
  - { name: key, secret: { env: KEY }, origins: ['http://localhost'] }
groups:
  - name: shop
    args: grouped
    source: api.json
    selection: { tags: [orders], readOnly: true }
    connections:
      - baseUrl: http://localhost
        timeoutSeconds: 5
        tls: { ca: ca.pem, cert: cert.pem, key: key.pem }
        headers: { Host: shop.example.com, X-Team: blue }
        oauth: { clientId: a, secret: { env: KEY }, tokenUrl: 'http://localhost/t', scopes: [a], parameters: { b: c } }
    tools:
      - name: put
        state: deprecated
        arguments: { n: { pin: 1.10 }, body.tags: { pin: [a] }, note: { hidden: true } }
        http:
          method: PUT
          url: '{{ global.host }}/items/{id}?q={{q}}'
          headers: { X-Org: 'org {{org}}' }
          places: { n: header, note: cookie }
          inputSchema:
            properties: { org: { type: string }, n: { type: string }, note: { pattern: a }, tags: { type: array } }
agents:
  - { name: bot, mode: search, settings: { scope: a }, grants: [{ group: shop, tool: put, connection: default }] }
`;

test.each([
  ...inManual.filter((file) => !isSettings(file)),
  ['a manifest with the rarer keys', EVERY_KEY],
  await manifestOf('3.0/json/petstore'),
  await manifestOf('3.0/json/file-uploads'),
  await manifestOf('3.1/json/train-travel', { checkResponses: true }),
])(
  '%s',
  async (_, yaml) => {
    const folder = folderWith({ file: yaml });
    const file = join(folder, 'file');
    await openManifest(file);
    const property = fc.asyncProperty(mutated(yaml), async (text) => {
      writeFileSync(file, text);
      const findings = await validateManifest(file, { env: false });
      for (const { line, message } of findings.all) {
        expect(line).toBeGreaterThan(0);
        expect(message).not.toMatch(/\[object |"undefined"/);
      }
      if (findings.hasErrors) return;
      const { proposal } = await openManifest(file);
      await use(() => proposal, folder);
    });
    await check(property, RUNS);
  },
  PATIENCE,
);

test.each(inManual.filter(isSettings))(
  '%s',
  async (_, yaml) => {
    const [folder, request] = [folderWith(), await requestOf('resources/demo-api.json')];
    const property = fc.asyncProperty(mutated(yaml), async (text) => {
      writeFileSync(join(folder, 'file'), text);
      const settled = await orFault(() => withSettings(join(folder, 'file'), request));
      if (settled) await use(settled.propose, folder);
    });
    await check(property, RUNS);
  },
  PATIENCE,
);

test.each([
  [
    'zed',
    '// a\n{\n  "theme": "x", /* b */\n  "context_servers": {\n    "a": { "args": [1] }, // c\n    "toolrack": {},\n  }\n}\n',
  ],
  [
    'codex',
    '# a\nb = 1\n[mcp_servers.a]\nc = "d" # e\n\n[mcp_servers.toolrack]\nf = [1]\n[mcp_servers.toolrack.env]\nG = "h"\n[i]\n',
  ],
])(
  'a config of %s',
  async (client, original) => {
    const config = new ConfigFile(findClient(client), 'file', 'toolrack');
    const property = fc.asyncProperty(withOtherText(original), async (text) => {
      for (const entry of [{ command: 'node', env: { A: '1' } }, undefined]) {
        const edited = await orFault(() => config.withEntry(text, entry));
        if (edited !== undefined) expect(config.entryIn(edited)).toEqual(entry);
      }
    });
    await check(property, RUNS);
  },
  PATIENCE,
);
