// Callers with access tokens of a real authorization server.
import { createServer } from 'node:http';
import { Client, ClientCredentialsProvider, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { decodeJwt, exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import Provider from 'oidc-provider';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../src-main/base/listen.ts';
import { toolNames } from './support/command.ts';
import { callOf, logged, newGateway, olderOverHttp, send } from './support/gateway.ts';

const SCOPES = ['notes:read', 'notes:add', 'other'];
const CLIENT = { client_id: 'robot', client_secret: 'robot-password' };

async function startIssuer() {
  const server = createServer();
  const { url, close } = await listenOnLoopback(server, 0);
  onTestFinished(close);
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const provider = new Provider(url, {
    clients: [{ ...CLIENT, grant_types: ['client_credentials'], redirect_uris: [], response_types: [] }],
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: 'one' }] },
    cookies: { keys: ['cookies'] },
    ttl: { ClientCredentials: 600 },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: SCOPES.join(' '), accessTokenFormat: 'jwt' }) },
    },
  });
  server.on('request', provider.callback());
  const tokenFor = async (resource, scope) => {
    const headers = { authorization: `Basic ${btoa(`${CLIENT.client_id}:${CLIENT.client_secret}`)}` };
    const body = new URLSearchParams({ grant_type: 'client_credentials', resource, scope });
    return (await (await fetch(`${url}/token`, { method: 'POST', headers, body })).json()).access_token;
  };
  return { url, close, privateKey, tokenFor };
}

async function setUp() {
  const [issuer, world] = await Promise.all([startIssuer(), newGateway()]);
  const { json } = world.toolrack;
  await json(['agents', 'add', 'readers', '--grant', 'notes/list_notes']);
  await json(['agents', 'settings', 'readers', '--scope', 'notes:read']);
  await json(['agents', 'add', 'adders', '--grant', 'notes/add_note', '--allow-writes']);
  await json(['agents', 'settings', 'adders', '--scope', 'notes:add']);
  await json(['settings', '--oauth-issuer', issuer.url]);
  const url = await world.url();
  return { ...world, issuer, url, call: (token) => send(url, { token, body: callOf('notes_list_notes') }) };
}

test('a client finds the issuer by itself, and gets the grants of its scopes', async () => {
  const { issuer, url, call, api, toolrack, token } = await setUp();
  const metadata = new URL('/.well-known/oauth-protected-resource/mcp', url);
  expect((await call()).headers['www-authenticate']).toBe(
    `Bearer resource_metadata="${metadata}", scope="notes:read notes:add"`,
  );
  expect((await send(metadata)).json).toMatchObject({
    resource: url,
    authorization_servers: [issuer.url],
    scopes_supported: ['notes:read', 'notes:add'],
  });

  const authProvider = new ClientCredentialsProvider({
    clientId: CLIENT.client_id,
    clientSecret: CLIENT.client_secret,
    scope: 'notes:read notes:add',
    expectedIssuer: issuer.url,
  });
  const both = new Client({ name: 'test', version: '1' });
  await both.connect(new StreamableHTTPClientTransport(new URL(url), { authProvider }));
  onTestFinished(() => both.close());
  expect(await toolNames(both)).toEqual(['notes_list_notes', 'notes_add_note']);

  const readToken = await issuer.tokenFor(url, 'notes:read other');
  const reader = await olderOverHttp(url, readToken);
  expect(await toolNames(reader)).toEqual(['notes_list_notes']);
  await expect(reader.callTool({ name: 'notes_add_note', arguments: { title: 'a' } })).rejects.toThrow(
    'There is no tool',
  );
  expect((await call(readToken)).json.result.isError).toBeFalsy();
  expect((await logged(toolrack, 2))[1]).toMatchObject({ agent: 'oauth:robot', decision: 'allowed' });
  expect(JSON.stringify(api.requests.map(({ headers }) => headers))).not.toContain(readToken);

  await toolrack.json(['agents', 'settings', 'readers', '--scope', 'default']);
  expect(await call(readToken)).toMatchObject({
    status: 403,
    headers: { 'www-authenticate': expect.stringContaining('insufficient_scope') },
  });
  expect(await toolNames(both)).toEqual(['notes_add_note']);
  expect((await call(token)).status).toBe(200);
  expect(api.requests).toHaveLength(2);
});

test('a token is checked for its signature, issuer, audience and expiry', async () => {
  const { issuer, url, call, api } = await setUp();
  const claims = decodeJwt(await issuer.tokenFor(url, 'notes:read'));
  const signed = (changes, key = issuer.privateKey, alg = 'RS256') =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg, kid: 'one' }).sign(key);
  const wrong = {
    audience: await issuer.tokenFor('http://127.0.0.1/other', 'notes:read'),
    'another server': await (await startIssuer()).tokenFor(url, 'notes:read'),
    issuer: await signed({ iss: `${issuer.url}/other` }),
    expired: await signed({ exp: claims.iat - 60 }),
    'no expiry': await signed({ exp: undefined }),
    'not yet': await signed({ nbf: claims.exp }),
    'bound to a key': await signed({ cnf: { jkt: 'x' } }),
    'another key': await signed({}, (await generateKeyPair('RS256')).privateKey),
    'a shared key': await signed({}, new Uint8Array(32), 'HS256'),
    unsigned: new UnsecuredJWT(claims).encode(),
    'no JWT': 'trk_unknown',
  };
  for (const [fault, token] of Object.entries(wrong)) {
    expect(await call(token), fault).toMatchObject({
      status: 401,
      headers: { 'www-authenticate': expect.stringContaining('invalid_token') },
    });
  }
  expect((await call(await issuer.tokenFor(url, 'other'))).status).toBe(403);
  expect(api.requests).toEqual([]);
  expect((await call(await signed({}))).status).toBe(200);
});

test('while the issuer is out of reach, its tokens are refused and agents with their own are served', async () => {
  const { issuer, url, call, token } = await setUp();
  const accessToken = await issuer.tokenFor(url, 'notes:read');
  await issuer.close();
  expect(await call(accessToken)).toMatchObject({ status: 503, text: expect.stringContaining('OAuth issuer') });
  expect((await call(token)).status).toBe(200);
});
