import { describe, expect, test } from 'vitest';
import { decodeDocument, parseText } from './parse.ts';

const valueOf = async (text) => (await parseText(text, 'api')).value;
const nested = (levels) => '{"a":'.repeat(levels) + '1' + '}'.repeat(levels);

describe('a file as people save it reads as a clean one', () => {
  test.each([
    ['JSON with a byte order mark', '\uFEFF{"a": {"b": "é"}}'],
    ['JSON with a repeated key', '{"a": {"b": "é"},\n "a": {"b":"é"}}'],
    ['YAML with Windows line ends', 'a:\r\n  b: é\r\n'],
    ['YAML with a repeated key', 'a:\n  b: é\n  b: é\n'],
    ['YAML between document marks', '---\na: {b: é}\n---\n'],
    ['YAML in flow style', '{a: {b: é}}'],
    ['YAML that overrides a merged key', 'a:\n  <<: {b: other}\n  b: é\n'],
  ])('%s', async (_, text) => expect(await valueOf(text)).toEqual({ a: { b: 'é' } }));

  test('UTF-16', () => expect(decodeDocument(Buffer.from('\uFEFFa: é', 'utf16le'), 'api')).toBe('a: é'));
});

test('dates, yes and no stay text, and a number remembers how it was written', async () => {
  const { value, spelling } = await parseText('{day: 2027-01-04, land: NO, v: 1.10}', 'api');
  expect(value).toEqual({ day: '2027-01-04', land: 'NO', v: 1.1 });
  expect(spelling(value, 'v')).toBe('1.10');
});

test('a key keeps its spelling', async () => {
  expect(await valueOf('{True: 1, 007: 2, 1.0: 3}')).toEqual({ True: 1, '007': 2, '1.0': 3 });
});

test('aliases may expand to 100 times the file, and no more', async () => {
  const aliases = (count) => `a: &a ${'x'.repeat(100_000)}\nb: [${Array(count).fill('*a')}]`;
  expect((await valueOf(aliases(98))).b).toHaveLength(98);
  await expect(valueOf(aliases(100))).rejects.toThrow(/100 times/);
});

test('an alias reaches back over the pieces in which a long text is read', async () => {
  const filler = Array.from({ length: 20 }, (_, index) => `  k${index}: ${'x'.repeat(1024 * 1024)}\n`);
  const value = await valueOf(`first: &a {b: 1}\nmany:\n${filler.join('')}last: {<<: *a, c: 2}\n`);
  expect([Object.keys(value.many).length, value.last]).toEqual([20, { b: 1, c: 2 }]);
});

test('colons and quotes inside text are not taken for repeated keys', async () => {
  const value = { 'a:': ':smile:', 'b\\': '{"c": 1, "c": 2}', d: [':'] };
  expect(await valueOf(JSON.stringify(value))).toEqual(value);
});

describe('bad input names its cause and its place', () => {
  const laughs = [...'abcdefghij'].map(
    (name, index, all) => `${name}: &${name} [${Array(9).fill(index ? `*${all[index - 1]}` : 'x')}]`,
  );
  test.each([
    ['broken JSON', '{\n  "a": 1\n  "b": 2\n}', /line 3.*comma expected/],
    ['JSON that stops short', '{"a": [1,', /line 1.*ends too soon/],
    ['a trailing comma', '{"a": [1,\n]}', /line 2.*comma before/],
    ['a comment in JSON', '{\n// note\n"a": 1}', /line 2.*comment/],
    ['a code fence', '```yaml\na: 1\n```', /Markdown code fence/],
    ['a no-break space', 'a:\u00a01\nb: 2\n', /Line 1 has a no-break space/],
    ['broken YAML', 'a: 1\nb:\n  - c\n d: 2\n', /line 4.*YAML/],
    ['a JSON key with two values', '{"paths": {\n"/a": 1,\n"/a": 2}}', /line 3.*"\/a" is repeated/],
    ['a YAML key with two values', 'a: 1\nb: 2\na: 3\n', /line 3.*"a" is repeated/],
    ['two YAML documents', 'a: 1\n---\nb: 2\n', /2 YAML documents/],
    ['a web page', '<!doctype html><title>Docs</title>', /web page/],
    ['nothing', ' \n', /empty/],
    ['deep JSON', nested(257), /256 levels/],
    ['very deep broken JSON', '['.repeat(200_000), /256 levels/],
    ['deep YAML', `a: ${'['.repeat(300)}${']'.repeat(300)}`, /256 levels/],
    ['an alias inside itself', 'a: &a [*a]', /256 levels/],
    ['aliases that multiply', laughs.join('\n'), /100 times/],
  ])('%s', (_, text, message) => expect(valueOf(text)).rejects.toThrow(message));

  test('another encoding', () => {
    expect(() => decodeDocument(Buffer.from('a: 1\nb: é', 'latin1'), 'api')).toThrow(/line 2.*not UTF-8/);
  });
});

test('nesting at the limit is read', async () => {
  await expect(valueOf(nested(256))).resolves.toHaveProperty('a');
  await expect(valueOf(`# YAML\n${nested(256)}`)).resolves.toHaveProperty('a');
});
