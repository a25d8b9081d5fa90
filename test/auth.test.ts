// Where a secret goes, and where it never does.
import { describe, expect, test } from 'vitest';
import { toolFor } from './support/calls.ts';
import { json, parameter, record, text } from './support/documents.ts';
import { startUpstream } from './support/upstream.ts';

const KEY = 's3cret/key+9';
const SCHEMES = {
  bearer: { type: 'http', scheme: 'bearer' },
  oauth: { type: 'oauth2', flows: {} },
  basic: { type: 'http', scheme: 'basic' },
  digest: { type: 'http', scheme: 'digest' },
  header: { type: 'apiKey', in: 'header', name: 'X-Key' },
  app: { type: 'apiKey', in: 'header', name: 'X-App' },
  prefixed: { type: 'apiKey', in: 'header', name: 'Authorization', description: 'Send it as "Token <key>".' },
  query: { type: 'apiKey', in: 'query', name: 'key' },
  cookie: { type: 'apiKey', in: 'cookie', name: 'sid' },
};

/** `security` is alternatives, each of scheme ids joined by `+`. */
function secured(security, { route = 'GET /a', operation, ...options } = {}) {
  const alternatives = security.map((ids) =>
    Object.fromEntries(
      ids
        .split('+')
        .filter(Boolean)
        .map((id) => [id, []]),
    ),
  );
  return toolFor(route, operation, {
    root: { security: alternatives, components: { securitySchemes: SCHEMES } },
    secret: KEY,
    ...options,
  });
}
const credentialsOf = ({ url, headers }) =>
  [
    url.split('?')[1],
    ...['authorization', 'x-key', 'x-app', 'cookie'].map((name) => headers[name] && `${name}: ${headers[name]}`),
  ]
    .filter(Boolean)
    .join(', ');
const sent = async (tool, args) => credentialsOf(await (await tool).send(args));
const given = (...credentials) => ({
  connection: { credentials: credentials.map(({ value = KEY, ...rest }) => ({ secret: { value }, ...rest })) },
});

test.each([
  [['cookie', 'query', 'basic', 'header', 'oauth'], `authorization: Bearer ${KEY}`],
  [['cookie', 'query', 'basic', 'header'], `x-key: ${KEY}`],
  [['cookie', 'query', 'basic'], `authorization: Basic ${btoa(`${KEY}:`)}`],
  [['cookie', 'query'], 'key=s3cret%2Fkey%2B9'],
  [['', 'digest', 'header+app', 'cookie'], `cookie: sid=${KEY}`],
  [['prefixed'], `authorization: Token ${KEY}`],
  [[], `authorization: Bearer ${KEY}`],
])('of %j, one secret goes as %s', async (security, expected) => expect(await sent(secured(security))).toBe(expected));

test('a prefix is not doubled, and a person can give their own', async () => {
  expect(await sent(secured(['bearer'], { secret: `Bearer ${KEY}` }))).toBe(`authorization: Bearer ${KEY}`);
  expect(await sent(secured(['prefixed'], { secret: `token ${KEY}` }))).toBe(`authorization: token ${KEY}`);
  expect(await sent(secured(['prefixed'], given({ prefix: '' })))).toBe(`authorization: ${KEY}`);
});

test("an operation's own security wins, and none means none even for a chosen placement", async () => {
  expect(await sent(secured(['bearer'], { operation: { security: [{ header: [] }] } }))).toBe(`x-key: ${KEY}`);
  const chosen = given({ placement: { kind: 'header', name: 'X-App' } });
  expect(await sent(secured(['bearer'], chosen))).toBe(`x-app: ${KEY}`);
  expect(await sent(secured(['bearer'], { ...chosen, operation: { security: [] } }))).toBe('');
});

test('two schemes together need a secret each, or a static header for one', async () => {
  expect(await sent(secured(['header+app'], given({ scheme: 'app', value: 'one' }, { scheme: 'header' })))).toBe(
    `x-key: ${KEY}, x-app: one`,
  );
  expect(await sent(secured(['app+query'], { connection: { headers: [{ name: 'x-app', value: 'one' }] } }))).toBe(
    'key=s3cret%2Fkey%2B9, x-app: one',
  );
  await expect(secured(['header+app'])).rejects.toThrow('--secret-env header=VAR --secret-env app=VAR');
});

test('a required parameter that carries a credential makes its scheme needed, whatever the alternatives say', async () => {
  const parameters = [
    parameter('query', 'key', text, { required: true }),
    parameter('header', 'x-key', text, { required: true }),
  ];
  const both = given({ scheme: 'query', value: 'one' }, { scheme: 'header' });
  expect(await sent(secured(['query', 'header'], { operation: { parameters }, ...both }))).toBe(
    `key=one, x-key: ${KEY}`,
  );
  await expect(secured(['query', 'header'], { operation: { parameters } })).rejects.toThrow(
    'query and header together',
  );
});

test('a secret with nowhere to go asks for --auth', async () => {
  await expect(toolFor('GET /a', {}, { secret: KEY })).rejects.toThrow('--auth');
  await expect(secured(['digest'])).rejects.toThrow(/digest.*--auth/);
});

test('what the connection fills is no argument, and no argument overrides it', async () => {
  const parameters = [
    parameter('query', 'key', text, { required: true }),
    parameter('header', 'x-team'),
    parameter('query', 'more', { type: 'object' }),
  ];
  const tool = await secured(['query'], {
    operation: { parameters },
    connection: { headers: [{ name: 'X-Team', value: 'blue' }] },
  });
  expect(Object.keys(tool.schema.properties)).toEqual(['more']);
  expect(await tool.send({ more: { key: 'mine', n: 1 } })).toMatchObject({
    url: '/a?n=1&key=s3cret%2Fkey%2B9',
    headers: { 'x-team': 'blue' },
  });
});

describe('an echoed secret is hidden', () => {
  const echo =
    (status, type) =>
    ({ url, headers }) => ({
      status,
      headers: { 'content-type': type, link: `<${url}>` },
      body: JSON.stringify({ url, headers, [headers['x-key']]: 1 }).replaceAll(
        '/',
        type.includes('json') ? '\\u002f' : '/',
      ),
    });
  test.each(
    ['bearer', 'basic', 'header', 'query', 'cookie'].flatMap((id) => [
      [id, 200, 'application/json'],
      [id, 401, 'application/json'],
      [id, 200, 'text/plain'],
      [id, 200, 'image/png'],
    ]),
  )('%s, in a %i of %s', async (id, status, type) => {
    const result = await (await secured([id], { reply: echo(status, type) })).call();
    expect(result.content).toHaveLength(1);
    expect(JSON.stringify(result)).not.toMatch(/s3cret|czNjcmV0/);
  });

  test.each(['s3cret/key%2b9', 's3cret%252Fkey%252B9', 's3cret\\/key\\u002B9', 's3cret&#47;key&plus;9'])(
    'also written as %s',
    async (body) => {
      const tool = await secured(['bearer'], { reply: { headers: { 'content-type': 'text/plain' }, body } });
      expect((await tool.call()).structuredContent).toEqual({ data: '[secret]' });
    },
  );

  test('also one that was typed into a static header', async () => {
    const connection = { headers: [{ name: 'Authorization', value: `Custom ${KEY}` }] };
    const result = await (await toolFor('GET /a', {}, { connection, reply: { body: JSON.stringify(KEY) } })).call();
    expect(result.structuredContent).toEqual({ data: '[secret]' });
  });
});

describe('a redirect', () => {
  const once =
    (status, location) =>
    ({ url }) =>
      url.startsWith('/a') ? { status, headers: { location: location(url) } } : {};
  const write = { route: 'POST /a', operation: { requestBody: json(record({ a: text })) } };

  test('within the origin keeps the credential', async () => {
    expect(await (await secured(['query'], { reply: once(301, () => '/b?n=1') })).send()).toMatchObject({
      url: '/b?n=1&key=s3cret%2Fkey%2B9',
    });
    expect(await sent(secured(['header'], { reply: once(302, () => 'b') }))).toBe(`x-key: ${KEY}`);
  });

  test.each(['bearer', 'header', 'query', 'cookie'])(
    'to another origin leaves a %s secret and static headers behind',
    async (id) => {
      const other = await startUpstream();
      const reply = once(307, (url) => other.url + url);
      await (await secured([id], { reply, connection: { headers: [{ name: 'X-Team', value: 'blue' }] } })).send();
      expect(other.requests).toMatchObject([{ url: '/a' }]);
      expect(JSON.stringify(other.requests[0].headers)).not.toMatch(/s3cret|blue/);
    },
  );

  test('that has the secret in its own URL is not followed', async () => {
    const other = await startUpstream();
    const result = await (
      await secured(['bearer'], { reply: once(302, () => `${other.url}/?t=${encodeURIComponent(KEY)}`) })
    ).call();
    expect(other.requests).toEqual([]);
    expect(result.isError).toBe(true);
    expect(JSON.stringify(result)).not.toContain('s3cret');
  });

  test('back from another origin brings no credential', async () => {
    const other = await startUpstream(() => ({ status: 302, headers: { location: `${tool.upstream.url}/b` } }));
    const tool = await secured(['bearer'], { reply: once(302, () => other.url) });
    expect(await sent(tool)).toBe('');
  });

  test('of a write keeps its body on 307, reads on 303, and is an error on 302', async () => {
    const redirecting = (status) => secured(['bearer'], { ...write, reply: once(status, () => '/b') });
    expect(await (await redirecting(307)).send({ a: 'x' })).toMatchObject({
      method: 'POST',
      url: '/b',
      body: '{"a":"x"}',
    });
    expect(await (await redirecting(303)).send({ a: 'x' })).toMatchObject({ method: 'GET', url: '/b', body: '' });
    await expect((await redirecting(302)).send({ a: 'x' })).rejects.toThrow(/302[^]*"location":"\/b"[^]*not followed/);
  });

  test('with 303 means that a write was accepted, whatever comes of reading its outcome', async () => {
    const reply = ({ url }) => (url === '/a' ? { status: 303, headers: { location: '/b' } } : { status: 429 });
    await expect((await secured(['bearer'], { ...write, reply })).send({ a: 'x' })).rejects.toThrow('do not repeat');
  });

  test('in a loop ends', async () => {
    await expect((await secured(['bearer'], { reply: once(302, () => '/a') })).send()).rejects.toThrow(
      'over 10 redirects',
    );
  });
});
