// What comes back, for each kind of answer.
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { toolFor } from './support/calls.ts';
import { record, text, whole } from './support/documents.ts';

const answering = async (reply, route = 'GET /a') => (await toolFor(route, {}, { reply })).call();
const typed = (type, body) => ({ headers: { 'content-type': type }, body });

test.each([
  ['JSON', { body: '[1,{"a":null}]' }, [1, { a: null }]],
  ['JSON with a byte order mark', typed('application/problem+json', '\uFEFFfalse'), false],
  ['a 64-bit integer', { body: '{"id":-9007199254740993,"n":5}' }, { id: '-9007199254740993', n: 5 }],
  [
    'numbers past a double',
    { body: '[9007199254740993.0, 1e400, "\\\\", 1e300]' },
    ['9007199254740993', '1e400', '\\', 1e300],
  ],
  ["a vendor's text", typed('application/vnd.a.diff; charset=utf-8', '+ a'), '+ a'],
  ['nothing', { status: 204, body: '' }, null],
  ['text that looks like JSON', typed('text/plain', '{"a":1}'), '{"a":1}'],
  ['text in its charset', typed('text/csv; charset=ISO-8859-1', Buffer.from('é', 'latin1')), 'é'],
  ['XML', typed('application/atom+xml', '<a/>'), '<a/>'],
  ['unlabelled JSON', typed('', '{"a":1}'), { a: 1 }],
  ['gzip', { headers: { 'content-encoding': 'gzip' }, body: gzipSync('1') }, 1],
  ['brotli', { headers: { 'content-encoding': 'br' }, body: brotliCompressSync('2') }, 2],
  ['deflate', { headers: { 'content-encoding': 'deflate' }, body: deflateSync('3') }, 3],
  ['deflate with no header', { headers: { 'content-encoding': 'deflate' }, body: deflateRawSync('4') }, 4],
])('%s is data, in the text and in the structured content', async (_, reply, data) => {
  expect(await answering(reply)).toEqual({
    content: [{ type: 'text', text: JSON.stringify({ data }) }],
    structuredContent: { data },
  });
});

test.each([
  ['image/png', { type: 'image', data: 'AP8=', mimeType: 'image/png' }],
  ['audio/wav', { type: 'audio', data: 'AP8=', mimeType: 'audio/wav' }],
  ['application/pdf', { type: 'resource', resource: { blob: 'AP8=', mimeType: 'application/pdf' } }],
])('%s is a content block', async (type, block) => {
  expect((await answering(typed(type, Buffer.from([0, 255])))).content).toMatchObject([{ type: 'text' }, block]);
});

test('SVG is an image, and its text is the data', async () => {
  const { content, structuredContent } = await answering(typed('image/svg+xml; charset=utf-8', '<svg/>'));
  expect(content[1]).toEqual({ type: 'image', data: btoa('<svg/>'), mimeType: 'image/svg+xml' });
  expect(structuredContent).toEqual({ data: '<svg/>' });
});

test('paging, rate-limit, location and etag headers are shown, and no others', async () => {
  const shown = {
    link: '<b>',
    etag: '"1"',
    location: '/b',
    'x-total-count': '3',
    'x-next-page': '2',
    'x-next-token': 't',
    'x-wp-totalpages': '4',
    'x-ratelimit-remaining': '9',
  };
  const { structuredContent } = await answering({
    status: 201,
    headers: { ...shown, 'Set-Cookie': 'a=1', Server: 'x' },
  });
  expect(structuredContent.headers).toEqual(shown);
});

test.each([
  [{ status: 404, body: '{"message":"No such note"}' }, /404[^]*No such note[^]*identifiers/],
  [{ status: 429, headers: { 'retry-after': '7' }, body: '' }, /429[^]*"retry-after":"7"[^]*Wait/],
  [{ status: 502, body: '<h1>Bad gateway</h1>' }, /502[^]*Bad gateway/],
  [{ body: '{"a":' }, /200.*not valid JSON/],
  [{ body: '['.repeat(5000) + ']'.repeat(5000) }, /256 levels/],
  [{ headers: { 'content-encoding': 'gzip' }, body: 'plain' }, /gzip data is broken/],
])('failure %# gives the status, the message and what to do', async (reply, message) => {
  expect(await answering(reply)).toEqual({
    isError: true,
    content: [{ type: 'text', text: expect.stringMatching(message) }],
  });
});

test('a write that was accepted is not to be repeated for its broken answer', async () => {
  expect((await answering({ status: 201, body: '{' }, 'POST /a')).content[0].text).toContain('do not repeat');
});

describe('the response check', () => {
  const schema = record(
    { id: { ...whole, format: 'int64' }, password: { ...text, writeOnly: true } },
    'id',
    'password',
  );
  const operation = {
    responses: {
      200: { content: { 'application/json': { schema } } },
      404: { content: { 'application/json': { schema: text } } },
    },
  };

  test('is off by default', async () => {
    const tool = await toolFor('GET /a', operation, { reply: { body: '{"id":"x"}' } });
    expect(tool.listed.outputSchema).toBeUndefined();
    expect((await tool.call()).isError).toBeUndefined();
  });

  test('declares the schema of successes, and passes what fits', async () => {
    const tool = await toolFor('GET /a', operation, { checked: true, reply: { body: '{"id":9007199254740993}' } });
    expect(tool.listed.outputSchema.properties.data).toEqual(record({ id: { type: ['integer', 'string'] } }, 'id'));
    expect((await tool.call()).structuredContent).toEqual({ data: { id: '9007199254740993' } });
  });

  test('makes a difference a tool error that names it', async () => {
    const tool = await toolFor('GET /a', operation, { checked: true, reply: { body: '{"id":"x"}' } });
    await expect(tool.send()).rejects.toThrow('"data.id" must be of type integer');
  });
});
