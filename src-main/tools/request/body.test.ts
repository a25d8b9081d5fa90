import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBody } from './body.ts';

const seeded = { seed: 2027, numRuns: 100 };
const names = fc.stringMatching(/^[a-z][a-z [\]é]{0,8}$/);
const fields = (value) => fc.uniqueArray(fc.tuple(names, value), { selector: ([name]) => name, minLength: 1 });
const write = (kind, mediaType, value, encoding) =>
  writeBody({ kind, mediaType, required: true, schema: {}, encoding }, value);
const readBack = ({ contentType, bytes }) =>
  new Response(bytes, { headers: { 'content-type': contentType } }).formData();

test('a form reads back', async () => {
  await fc.assert(
    fc.asyncProperty(fields(fc.string({ unit: 'grapheme' })), async (pairs) => {
      expect([
        ...(await readBack(write('form', 'application/x-www-form-urlencoded', Object.fromEntries(pairs)))),
      ]).toEqual(pairs);
    }),
    seeded,
  );
});

test('multipart reads back, with its files byte for byte', async () => {
  await fc.assert(
    fc.asyncProperty(fields(fc.oneof(fc.string({ unit: 'grapheme' }), fc.uint8Array())), async (pairs) => {
      const asArgument = (value) =>
        typeof value === 'string' ? value : { filename: 'a.bin', base64: Buffer.from(value).toString('base64') };
      const form = await readBack(
        write(
          'multipart',
          'multipart/form-data',
          Object.fromEntries(pairs.map(([name, value]) => [name, asArgument(value)])),
        ),
      );
      const parts = [...form].map(async ([name, part]) => [
        name,
        typeof part === 'string' ? part : new Uint8Array(await part.arrayBuffer()),
      ]);
      expect(await Promise.all(parts)).toEqual(pairs);
    }),
    seeded,
  );
});

test("a file's name cannot add a header to its part", () => {
  const { bytes } = write('multipart', 'multipart/form-data', { file: { filename: 'a"\r\nX-Other: 1', base64: '' } });
  expect(bytes.toString()).toContain(
    'filename="a%22%0D%0AX-Other: 1"\r\nContent-Type: application/octet-stream\r\n\r\n',
  );
});

test('a part has the content type of its encoding, and an object is JSON', () => {
  const encoding = { note: { contentType: 'text/markdown' }, photo: { contentType: 'image/png' } };
  const { bytes } = write(
    'multipart',
    'multipart/form-data',
    { note: '# a', meta: { n: 1n }, photo: { base64: 'QQ==' } },
    encoding,
  );
  expect(bytes.toString()).toContain('name="note"\r\nContent-Type: text/markdown\r\n\r\n# a\r\n');
  expect(bytes.toString()).toContain('name="meta"\r\nContent-Type: application/json\r\n\r\n{"n":1}\r\n');
  expect(bytes.toString()).toContain('name="photo"; filename="photo"\r\nContent-Type: image/png\r\n\r\nA\r\n');
});
