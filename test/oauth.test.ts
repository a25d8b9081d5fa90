import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import keytar from 'keytar';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { toolToCall } from '../src-main/library/call.ts';
import { Library } from '../src-main/library/store.ts';
import { execute } from '../src-main/upstream/execute.ts';
import { toolFor } from './support/calls.ts';
import { newToolrack } from './support/command.ts';
import { documentOf } from './support/documents.ts';
import { everythingIn, fileWith } from './support/folders.ts';
import { startMcpServer } from './support/mcp-server.ts';
import { browse, CLIENT_SECRET, startProvider } from './support/provider.ts';
import { startUpstream } from './support/upstream.ts';

const ROBOT = ['--client-id', 'robot', '--secret-env', 'CLIENT_SECRET'];
const APP = ['--client-id', 'app'];
const inKeychain = async () => (await keytar.findCredentials('Toolrack')).map(({ password }) => password).join('\n');

async function setUp() {
  const provider = await startProvider();
  const urls = { tokenUrl: `${provider.url}/token`, scopes: { read: '', write: '', offline_access: '' } };
  const flows = { clientCredentials: urls, authorizationCode: { ...urls, authorizationUrl: `${provider.url}/auth` } };
  const operations = {
    'GET /me': { operationId: 'me', security: [{ oauth: ['openid', 'read'] }] },
    'POST /notes': { operationId: 'add', security: [{ oauth: ['write'] }] },
  };
  const file = fileWith(
    documentOf(operations, { components: { securitySchemes: { oauth: { type: 'oauth2', flows } } } }),
  );
  const toolrack = newToolrack({ CLIENT_SECRET });
  const address = ['--base-url', provider.api.url, '--allow-private'];
  const store = (...flags) => toolrack.json(['import', file, ...address, '--publish', '--yes', ...flags]);
  const call = (tool = 'me', options) => toolrack.run(['call', `notes/${tool}`, '--yes'], options);
  const login = async (visit = browse) => {
    const child = toolrack.start(['connections', 'login', 'notes', '--no-browser']);
    const closed = once(child, 'close');
    const [line] = await once(createInterface(child.stderr), 'line');
    const page = await visit(line.replace('Sign in at ', ''));
    return { page, code: (await closed)[0] };
  };
  const grants = (type) => provider.grants.filter(({ grant_type }) => grant_type === type);
  return { provider, toolrack, file, address, store, call, login, grants };
}

describe('client credentials', () => {
  test("come from the document's scheme, and processes share one token that no file or result holds", async () => {
    const { provider, toolrack, store, call } = await setUp();
    const { secrets } = await store(...ROBOT, '--read-only');
    expect(secrets).toContainEqual({ secret: '$CLIENT_SECRET', origin: provider.url });
    expect(provider.grants).toEqual([]);

    const results = await Promise.all([call(), call(), call()]);
    for (const { stdout, stderr } of results) expect(stdout, stderr).toContain('"authorization":"Bearer [secret]"');
    expect(provider.grants).toMatchObject([{ grant_type: 'client_credentials', scope: 'openid read', status: 200 }]);
    const [token] = provider.issued;
    expect(everythingIn(toolrack.home)).not.toContain(token);
    expect(await inKeychain()).toContain(token);

    const manifest = fileWith((await toolrack.run(['groups', 'export', 'notes', '--out', '-'])).stdout, 'm.yaml');
    expect(await toolrack.json(['apply', '-f', manifest, '--yes'])).toMatchObject({
      plan: [{ action: 'unchanged' }],
      changes: [],
      secrets: [],
    });
    await toolrack.json(['groups', 'delete', 'notes', '--yes']);
    expect(await inKeychain()).not.toContain(token);
  });

  test('work with no keychain, and a wrong secret is named as the cause', async () => {
    const { provider, store, call } = await setUp();
    await store(...ROBOT, '--client-auth', 'post');
    const wrong = await call('me', { env: { CLIENT_SECRET: 'wrong-secret' } });
    expect(wrong.stderr).toMatch(/Nothing was sent.*invalid_client/);
    expect(provider.api.requests).toEqual([]);
    const bus = `unix:path=${join(fileWith(''), 'none')}`;
    expect(await call('me', { env: { DBUS_SESSION_BUS_ADDRESS: bus } })).toMatchObject({ code: 0 });
    expect(await inKeychain()).not.toContain(provider.issued[0]);
  });

  test("where no plan is shown, the document's token URL must be confirmed by name", async () => {
    const { provider, toolrack, file, address } = await setUp();
    const command = ['run', file, ...address, ...ROBOT];
    const confirmation = `--token-url ${provider.url}/token`;
    expect(await toolrack.run(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(confirmation) });

    const client = await toolrack.stdio([...command, ...confirmation.split(' ')]);
    const burst = () => Promise.all(Array.from({ length: 20 }, () => client.callTool({ name: 'me', arguments: {} })));
    const results = await burst();
    provider.expire();
    results.push(...(await burst()));
    expect(results.filter(({ isError }) => isError)).toEqual([]);
    expect(provider.grants).toHaveLength(2);
    expect(await inKeychain()).not.toContain(provider.issued[0]);
  });
});

describe('a token endpoint', () => {
  async function toolWith(tokenReply, reply, more) {
    let count = 0;
    const usual = () => ({ body: JSON.stringify({ access_token: `token-number-${++count}` }) });
    const tokens = await startUpstream(tokenReply ?? usual);
    const oauth = { clientId: 'robot', secret: { value: 'the-client-secret' }, tokenUrl: tokens.url };
    return { tokens, ...(await toolFor('POST /notes', {}, { reply, connection: { oauth, ...more } })) };
  }

  test.each([
    [401, 2],
    [403, 1],
    [500, 1],
  ])('a call answered with %i is sent %i times', async (status, times) => {
    const { call, upstream } = await toolWith(undefined, { status });
    expect(await call()).toMatchObject({ isError: true });
    const tokens = ['Bearer token-number-1', 'Bearer token-number-2'];
    expect(upstream.requests.map(({ headers }) => headers.authorization)).toEqual(tokens.slice(0, times));
  });

  test('a write is not repeated for a 401 that came after it was made', async () => {
    const reply = ({ method }) =>
      method === 'POST' ? { status: 303, headers: { location: '/done' } } : { status: 401 };
    const { call, upstream } = await toolWith(undefined, reply);
    await call();
    expect(upstream.requests.map(({ method }) => method)).toEqual(['POST', 'GET']);
  });

  test('cannot redirect the client secret to another origin', async () => {
    const other = await startUpstream();
    const { refusal } = await toolWith({ status: 307, headers: { location: other.url } });
    expect(await refusal()).toContain('not followed');
    expect(other.requests).toEqual([]);
  });

  test('is under the address rules, and its errors are redacted', async () => {
    const closed = await toolWith(undefined, undefined, { allowPrivate: false });
    expect([await closed.refusal(), closed.tokens.requests]).toEqual([expect.stringContaining('--allow-private'), []]);
    const echoing = await toolWith({ status: 400, body: '{"error":"no","error_description":"the-client-secret"}' });
    expect(await echoing.refusal()).toContain('no: [secret]');
  });

  test('may answer with a form, and its token is renewed before it expires', async () => {
    const { send, tokens } = await toolWith({ body: 'access_token=abcdefgh&expires_in=3600' });
    expect((await send()).headers.authorization).toBe('Bearer abcdefgh');
    await send();
    expect(tokens.requests).toHaveLength(1);
    vi.setSystemTime(Date.now() + 3590_000);
    onTestFinished(() => vi.useRealTimers());
    await send();
    expect(tokens.requests).toHaveLength(2);
  });
});

describe('authorization code', () => {
  async function signedIn() {
    const all = await setUp();
    await all.store(...APP);
    expect(await all.login()).toEqual({ code: 0, page: expect.stringContaining('signed in') });
    return all;
  }

  test('needs a sign-in with the right state, and ends with a sign-out', async () => {
    const { provider, toolrack, store, call, login, grants } = await setUp();
    await store(...APP);
    expect((await call()).stderr).toContain('connections login');
    const comeBack = async (url, query) => {
      const asked = new URL(url).searchParams;
      return (await fetch(`${asked.get('redirect_uri')}?${query.replace('STATE', asked.get('state'))}`)).status;
    };
    expect(await login((url) => comeBack(url, 'error=access_denied&state=STATE'))).toMatchObject({ code: 1 });
    const { code } = await login(async (url) => {
      expect(await comeBack(url, 'code=forged&state=other')).toBe(400);
      expect(await comeBack(url.replace('callback', 'elsewhere'), 'code=forged&state=STATE')).toBe(400);
      await browse(url);
    });
    expect([code, grants('authorization_code')]).toMatchObject([
      0,
      [{ code_verifier: expect.any(String), status: 200 }],
    ]);
    expect(await call()).toMatchObject({ code: 0 });

    await store(...APP);
    expect(await call(), 'importing again keeps the sign-in').toMatchObject({ code: 0 });
    for (const token of provider.issued) expect(everythingIn(toolrack.home)).not.toContain(token);
    await toolrack.json(['connections', 'logout', 'notes']);
    expect((await call()).stderr).toContain('connections login');
  });

  test('several processes share each refresh, and the rotated token serves the next', async () => {
    const { provider, call, grants } = await signedIn();
    for (const round of [1, 2]) {
      provider.expire();
      for (const { code, stderr } of await Promise.all([call(), call(), call('add')])) expect(code, stderr).toBe(0);
      expect(grants('refresh_token').map(({ status }) => status)).toEqual(Array(round).fill(200));
    }
  });

  test('a process that is told to end during a refresh first keeps the rotated token', async () => {
    const { provider, toolrack, call } = await signedIn();
    provider.expire();
    const child = toolrack.start(['call', 'notes/me']);
    provider.beforeAnswer = async () => void child.kill('SIGTERM');
    expect(await once(child, 'close')).toEqual([null, 'SIGTERM']);
    provider.expire();
    expect(await call()).toMatchObject({ code: 0 });
  });

  test('a refresh that is killed leaves no lock, and loses the sign-in only if the provider has rotated', async () => {
    const { provider, toolrack, call } = await signedIn();
    const killedAt = async (moment) => {
      provider.expire();
      const child = toolrack.start(['call', 'notes/me']);
      const closed = once(child, 'close');
      provider[moment] = async () => {
        provider[moment] = async () => {};
        child.kill('SIGKILL');
        await closed;
        return 'dropped';
      };
      expect(await closed).toEqual([null, 'SIGKILL']);
      return call();
    };
    expect(await killedAt('beforeGrant')).toMatchObject({ code: 0 });
    expect(await killedAt('beforeAnswer')).toMatchObject({ code: 1, stderr: expect.stringContaining('must sign in') });
  });

  test('an MCP server is the resource of the sign-in and of each token request', async () => {
    const token = await startUpstream({ body: '{"access_token":"a-token","refresh_token":"more","expires_in":0.001}' });
    const server = await startMcpServer([]);
    const toolrack = newToolrack();
    const urls = ['--token-url', token.url, '--authorization-url', token.url];
    await toolrack.json(['mcp', 'register', `${server.url}/mcp`, '--name', 'mine', '--allow-private', ...APP, ...urls]);
    const login = toolrack.start(['connections', 'login', 'mine', '--no-browser']);
    const closed = once(login, 'close');
    const [line] = await once(createInterface(login.stderr), 'line');
    const asked = new URL(line.replace('Sign in at ', '')).searchParams;
    await fetch(`${asked.get('redirect_uri')}?code=a-code&state=${asked.get('state')}`);
    await closed;
    await toolrack.run(['mcp', 'import', '--dry-run']);
    const forms = token.requests.map(({ body }) => new URLSearchParams(body));
    expect(forms.slice(0, 2).map((form) => form.get('grant_type'))).toEqual(['authorization_code', 'refresh_token']);
    for (const form of [asked, ...forms]) expect(form.get('resource')).toBe(`${server.url}/mcp`);
  });

  test('a cancelled call and a keychain that fails for a while do not lose it either', async () => {
    const { provider, toolrack, call, grants } = await signedIn();
    vi.stubEnv('TOOLRACK_HOME', toolrack.home);
    onTestFinished(() => void (vi.unstubAllEnvs(), vi.restoreAllMocks()));
    const cancel = new AbortController();
    provider.expire();
    provider.beforeAnswer = async () => {
      provider.beforeAnswer = async () => {};
      vi.spyOn(keytar, 'setPassword').mockRejectedValueOnce(new Error('locked'));
      cancel.abort();
    };
    const { content } = await execute(toolToCall(new Library(), 'notes/me'), {}, cancel.signal);
    expect(content[0].text).toContain('cancelled');
    expect(await call()).toMatchObject({ code: 0 });
    provider.expire();
    expect(await call()).toMatchObject({ code: 0 });
    expect(grants('refresh_token').map(({ status }) => status)).toEqual([200, 200]);
  });

  test('a new base URL does not get the tokens', async () => {
    const { toolrack, call } = await signedIn();
    const other = await startUpstream();
    await toolrack.json(['connections', 'set', 'notes', '--base-url', other.url, '--allow-private']);
    await call();
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    expect(readFileSync(join(toolrack.home, 'library.json'), 'utf8')).not.toContain('oauth');
  });
});
