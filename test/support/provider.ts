import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { onTestFinished, vi } from 'vitest';
import { listenOnLoopback } from '../../src-main/base/listen.ts';
import { startUpstream } from './upstream.ts';

export const CLIENT_SECRET = 'client secret+&:%';

/**
 * A real OAuth provider on loopback, with the confidential client `robot` and the public client `app`, and an API that
 * takes its tokens. Refresh tokens rotate, and using one twice ends the whole grant.
 */
export async function startProvider() {
  // It warns of each default that is not meant for production.
  for (const level of ['warn', 'info']) vi.spyOn(console, level).mockImplementation(() => {});
  const server = createServer();
  const { url, close } = await listenOnLoopback(server, 0);
  onTestFinished(close);
  const provider = new Provider(url, {
    clients: [
      {
        client_id: 'robot',
        client_secret: CLIENT_SECRET,
        grant_types: ['client_credentials'],
        response_types: [],
        redirect_uris: [],
      },
      {
        client_id: 'app',
        application_type: 'native',
        token_endpoint_auth_method: 'none',
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: ['http://127.0.0.1/callback'],
      },
    ],
    scopes: ['openid', 'offline_access', 'read', 'write'],
    features: { clientCredentials: { enabled: true } },
    rotateRefreshToken: true,
    cookies: { keys: ['test'] },
  });
  const state = { url, grants: [], issued: [], refused: new Set() };
  Object.assign(state, { beforeGrant: async () => {}, beforeAnswer: async () => {} });
  provider.use(async (context, next) => {
    if (context.path === '/token' && (await state.beforeGrant()) === 'dropped') return;
    await next();
    if (context.path !== '/token') return;
    state.grants.push({ ...context.oidc.params, status: context.status });
    state.issued.push(...[context.body.access_token, context.body.refresh_token].filter(Boolean));
    await state.beforeAnswer(context);
  });
  server.on('request', provider.callback());

  const accepts = async (header = '') => {
    const token = header.replace('Bearer ', '');
    const found = (await provider.AccessToken.find(token)) ?? (await provider.ClientCredentials.find(token));
    return found !== undefined && !state.refused.has(token);
  };
  const api = await startUpstream(async ({ headers: { authorization } }) => ({
    status: (await accepts(authorization)) ? 200 : 401,
    body: JSON.stringify({ authorization }),
  }));
  /** The API stops taking every token so far. */
  const expire = () => state.issued.forEach((token) => state.refused.add(token));
  return Object.assign(state, { api, accepts, expire });
}

/** Does what a person does in a browser: signs in, consents, and is led back. Gives the last page. */
export async function browse(start) {
  const cookies = new Map();
  for (let [url, body] = [start, undefined]; ;) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const answer = await fetch(url, { method: body ? 'POST' : 'GET', body, headers, redirect: 'manual' });
    for (const cookie of answer.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const [page, location] = [await answer.text(), answer.headers.get('location')];
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    if (!location && !prompt) return page;
    url = new URL(location ?? url, url).href;
    body = prompt && new URLSearchParams({ prompt, login: 'someone', password: 'any' });
  }
}
