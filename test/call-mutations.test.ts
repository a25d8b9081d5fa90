// Arguments, selects and answers with random changes end in a result or in a clear error, never in a crash.
import { readFileSync } from 'node:fs';
import { validateHeaderValue } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateArguments } from '../bench/arguments.ts';
import { corpusFolder } from '../bench/corpus-folder.ts';
import { cached } from '../src-main/base/collections.ts';
import { Fault } from '../src-main/base/fault.ts';
import { LIMITS } from '../src-main/base/limits.ts';
import { servedFrom } from '../src-main/mcp/document-tools.ts';
import { openSource } from '../src-main/sources/open-source.ts';
import { deliver } from '../src-main/tools/result/deliver.ts';
import { resultOf } from '../src-main/tools/result/from-answer.ts';
import { Redactor } from '../src-main/tools/result/redact.ts';
import { readSelection } from '../src-main/tools/result/select.ts';
import { previewRequest } from '../src-main/upstream/execute.ts';
import { newConnection } from '../src-main/upstream/new-connection.ts';
import { changesOf, check, mutated, ODD, orFault, PATIENCE } from './support/mutations.ts';
import { GITHUB, toolsIn } from './support/toolsets.ts';

const example = (name) => join(import.meta.dirname, `../node_modules/@readme/oas-examples/${name}.json`);
const index = fc.noBias(fc.nat());
const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

const ODD_ARGUMENTS = [
  ...ODD,
  ...[1.5, 1e21, 2 ** 53, '9007199254740993', '1e999', '[1e999]', '[9007199254740993]', '{"a":-9007199254740993}'],
  ...['.', '..', '%', '/', '?a=b#c', 'a; b=c', '\0', 'é東😀', 'x'.repeat(5000), nested(250), nested(300)],
  ...[{ base64: 'AP8=' }, { base64: '!' }, { base64: '', filename: '"\r\n', contentType: 'a\nb' }],
  JSON.parse('{"__proto__": {"a": 1}, "constructor": 1, "toString": 1}'),
];

test.each([
  ['GitHub', () => GITHUB],
  ['Stripe', () => join(corpusFolder(), 'stripe.com.json')],
  ...['parameters-style', 'file-uploads', 'polymorphism'].map((name) => [name, () => example(`3.0/json/${name}`)]),
  ...['schema-types', 'schema-encoding-style'].map((name) => [name, () => example(`3.1/json/${name}`)]),
])(
  'arguments for %s',
  async (_, path) => {
    const document = await openSource({ kind: 'file', path: path() });
    const connection = newConnection({ baseUrl: 'http://localhost' }, []);
    const tools = ['flat', 'grouped'].flatMap((shape) =>
      servedFrom(document, toolsIn(document), { connection, shape }),
    );
    const valid = new Map();
    const outcomes = new Set();
    const changes = changesOf(ODD_ARGUMENTS, { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(index, changes, async (at, made) => {
      const tool = tools[at % tools.length];
      const args = mutated((await cached(valid, tool, () => generateArguments(tool, 1))) ?? {}, made);
      const request = await orFault(() => previewRequest(tool, args));
      outcomes.add(request instanceof Fault ? 'refused' : 'sent');
      if (request instanceof Fault) return void expect(request.message).toMatch(/^Nothing was sent[^]{20,39000}$/);
      const { target, headers, body } = request;
      expect(target).toMatch(/^\/[!-"$-~]*$/);
      expect(new URL(target, 'http://localhost').pathname).toBe(target.split('?')[0]);
      for (const [name, value] of Object.entries(headers)) validateHeaderValue(name, value);
      if (headers['Content-Type'] === 'application/json' && typeof body === 'string') JSON.parse(body);
    });
    await check(property, 40);
    expect([...outcomes].sort()).toEqual(['refused', 'sent']);
  },
  PATIENCE,
);

const SECRET = 'k3y/7c41+d09e';
const { examples } = JSON.parse(readFileSync(GITHUB, 'utf8')).components;
const ANSWERS = [
  ...['issue-items', 'full-repository', 'commit-comparison', 'workflow-run-paginated'].map(
    (name) => examples[name].value,
  ),
  Array(20).fill(examples['pull-request'].value),
];
const ODD_ANSWERS = [
  ...ODD,
  SECRET,
  '"\x01'.repeat(20_000),
  '😀'.repeat(30_000),
  { ['k'.repeat(50_000)]: 1 },
  nested(250),
];
const answers = fc
  .tuple(fc.constantFrom(...ANSWERS), changesOf(ODD_ANSWERS, { maxLength: 5 }))
  .map(([answer, changes]) => mutated(answer, changes));

function expectWellFormed({ content: [{ text }], structuredContent, isError }) {
  expect(text.length).toBeLessThanOrEqual(LIMITS.resultCharacters);
  if (isError) expect(text).toMatch(/^(The API answered|"select" failed)/);
  else expect(JSON.stringify(JSON.parse(text))).toBe(JSON.stringify(structuredContent));
}

/** Puts pieces into a list, over what is there or between it. */
const splices = (pieces, maxLength) => fc.array(fc.tuple(index, fc.nat(2), fc.constantFrom(...pieces)), { maxLength });
const spliced = (items, changes) =>
  changes.reduce((list, [at, removed, piece]) => list.toSpliced(at % (list.length + 1), removed, piece), items);

const SELECTS =
  `[].{id: id, by: user.login}; workflow_runs[?status == 'queued'].id | [0]; sort_by(files, &changes)[::-1]
  merge(owner, license).*; length(@) > \`1\` && keys(@); group_by(@, &state); from_items(items(@)); [@, @][] | [@, @]
  join(', ', map(&to_string(@), values(@))); max_by(@, &id).id - sum([].id); zip(files, commits); not_null(a, @)`.split(
    /[;\n]/,
  );
const TOKENS =
  `. * @ $ & | || ! [ ] [] [*] [? { } ( ) , : :: - + / // % ? == < 0 -1 99999999999 \`null\` \`1e999\` \`0\` \`{}\`
  \`[]\` '' "" data id __proto__ constructor abs avg ceil keys max merge reverse sort to_number type upper`.split(
    /\s+/,
  );

test(
  'selects',
  async () => {
    const texts = fc
      .tuple(fc.constantFrom(...SELECTS), splices(TOKENS, 2))
      .map(([select, changes]) => spliced(select.match(/\w+|`.*?`|'.*?'|\S[=&]?/g), changes).join(' '));
    const property = fc.asyncProperty(texts, answers, fc.nat(3), fc.boolean(), async (text, data, offset, isWrite) => {
      const selection = await orFault(() => readSelection(text));
      if (selection instanceof Fault) return void expect(selection.message).toMatch(/^"select" is not valid/);
      expectWellFormed(deliver({ data, isWrite }, { selection, offset, keep: () => 'r1', reader: 'query_result' }));
    });
    await check(property, 300);
  },
  PATIENCE,
);

const BYTES = ['', '"', '\\', '\\u', '{', ']', ',', '\0', '\ufeff', '9007199254740993', '1e999', '-', SECRET, [0xff]];
const TYPES = `application/json; application/json;charset=utf-16; application/json;charset="x; text/plain;charset=shift_jis
  text/html;charset=iso-2022-kr; text/plain;charset=x-user-defined; image/svg+xml; image/png; text/event-stream; /; `;

test(
  'answers',
  async () => {
    const heads = fc.record({
      status: fc.constantFrom(200, 200, 200, 201, 304, 404, 500, 999),
      type: fc.oneof(fc.constant('application/json'), fc.constantFrom(...TYPES.split(/; |\n +/))),
      link: fc.constantFrom('<a>', SECRET, '"'.repeat(16_000)),
    });
    const property = fc.property(answers, splices(BYTES, 2), heads, (data, changes, { status, type, link }) => {
      const pieces = spliced(JSON.stringify(data).split(/(?=[,:])/), changes);
      const bytes = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
      const result = resultOf(
        { status, headers: { 'content-type': type, link }, bytes },
        { toolName: 'op', isWrite: false, redactor: new Redactor([SECRET]) },
      );
      expectWellFormed(result);
      expect(JSON.stringify(result)).not.toContain(SECRET);
    });
    await check(property, 200);
  },
  PATIENCE,
);
