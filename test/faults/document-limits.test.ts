// The limits on a document, from both sides, under the small heap.
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newToolrack } from '../support/command.ts';
import { fileWith } from '../support/folders.ts';
import { endless } from '../support/misbehaviour.ts';
import { filled, nested } from '../support/shapes.ts';
import { MiB, sized, SMALL_HEAP, timed } from '../support/size.ts';
import { startUpstream } from '../support/upstream.ts';

const JSON_START = '{"openapi":"3.1.0","info":{"title":"A","version":"1"},"paths":{"/a":{"get":{}}},';
const YAML_START = 'openapi: 3.1.0\ninfo: {title: A, version: "1"}\npaths: {/a: {get: {}}}\n';
const WORDS = 'What this field means, in about as many words as real documents spend on one.';

const jsonSchema = (id) =>
  `"S${id}":{"type":"object","description":"${WORDS}","properties":{"id":{"type":"integer","description":"${WORDS}"}}},`;
const yamlSchema = (id) =>
  `    S${id}:\n      type: object\n      description: ${WORDS}\n      properties:\n` +
  `        id:\n          type: integer\n          description: ${WORDS}\n`;

/** A list of about 10,000 characters, named `count` times in a file that stays about as long. */
const aliases = (count) => `${YAML_START}x-a: &a [${'word,'.repeat(2000)}]\nx-b: [${'*a,'.repeat(count)}]\n`;
const SIZE = sized(MiB / 16, 128 * MiB);

function inspect(what, source) {
  return timed(what, () => newToolrack(SMALL_HEAP).run(['inspect', source, '--allow-private', '--json']));
}

test.for([
  ['128 MiB of JSON', () => filled(SIZE, `${JSON_START}"components":{"schemas":{`, jsonSchema, '"Z":{}}}}')],
  ['128 MiB of YAML', () => filled(SIZE, `${YAML_START}components:\n  schemas:\n`, yamlSchema, '')],
  ['256 levels', () => `${JSON_START}"x-deep":${nested(255)}}`],
  ['aliases that make it 75 times as large', () => aliases(75)],
])('a document with %s is read', async ([what, make]) => {
  const { code, stdout, stderr } = await inspect(`a document with ${what}`, fileWith(make(), 'api'));
  expect(code, stderr.slice(0, 1000)).toBe(0);
  expect(JSON.parse(stdout).operations).toMatchObject([{ path: '/a' }]);
});

function pastTheSize() {
  const file = fileWith(JSON_START);
  truncateSync(file, 128 * MiB + 1);
  return file;
}

const laughs = Array.from({ length: 30 }, (_, at) => `x-${at}: &a${at} [${Array(9).fill(at ? `*a${at - 1}` : 'x')}]`);

test.for([
  ['one byte past 128 MiB', pastTheSize, '128 MiB'],
  ['no end', async () => (await startUpstream(endless('application/json'))).url, '128 MiB'],
  ['257 levels', () => fileWith(`${JSON_START}"x-deep":${nested(256)}}`), '256 levels'],
  ['aliases that make it 130 times as large', () => fileWith(aliases(140), 'api'), '100 times'],
  ['aliases that multiply', () => fileWith(YAML_START + laughs.join('\n'), 'api'), '100 times'],
])('a document with %s is refused in one line', async ([what, make, limit]) => {
  expect(await inspect(`a document with ${what}`, await make())).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^toolrack: .*${limit}.*the limit.*\n$`)),
  });
});

// These are within the limit of size, and may hold more values than a heap can.
test.for([
  ['empty objects, in JSON', () => filled(SIZE, `${JSON_START}"x-many":[`, '{},', '0]}')],
  ['levels, in JSON', () => `${JSON_START}"x":${nested(SIZE / 2 - 100)}}`],
  ['levels, in YAML', () => `${YAML_START}x: ${nested(SIZE / 2 - 100)}`],
  ['short items, in YAML', () => filled(SIZE, `${YAML_START}x-many:\n`, '- a\n', '')],
])('a document with nothing but %s is read, or refused in one line', async ([what, make]) => {
  const { code, stderr } = await inspect(`a document with nothing but ${what}`, fileWith(make(), 'api'));
  expect(`${code} ${stderr.slice(0, 1000)}`).toMatch(/^0 |^1 toolrack: .*(the limit|fits in memory).*\n$/);
});
