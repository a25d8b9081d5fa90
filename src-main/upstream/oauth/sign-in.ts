// The authorization code flow for a native app: PKCE (RFC 7636), the system browser and a loopback redirect (RFC 8252).
import { createHash, randomBytes } from 'node:crypto';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { Fault } from '../../base/fault.ts';
import { listenOnLoopback } from '../../base/listen.ts';
import { clip } from '../../base/text.ts';
import type { OAuth } from '../../secrets/oauth.ts';
import { readSecret } from '../../secrets/secret.ts';
import type { Connection } from '../connection.ts';
import { requestTokens } from './token-request.ts';
import { TokenStore } from './token-store.ts';
import { accessOf } from './tokens.ts';

export interface Browsing {
  /** Sends the person to the provider's page. */
  visit(url: string): void;
  signal?: AbortSignal;
}

const PATIENCE_MINUTES = 5;
const CANCELLED = 'Signing in was cancelled.';
const random = (): string => randomBytes(32).toString('base64url');

/** Replaces the connection's tokens once new ones have come. Says whether they can be renewed with no person there. */
export async function signIn(
  oauth: OAuth & { tokens: string },
  connection: Connection,
  { visit, signal }: Browsing,
): Promise<{ renews: boolean }> {
  const store = new TokenStore(oauth.tokens);
  // What would make it fail in the end is better found before a person has typed a password.
  await Promise.all([store.access(), oauth.secret && readSecret(oauth.secret)]);
  const [state, verifier] = [random(), random()];
  const server = createServer();
  const listening = await listenOnLoopback(server, Number(URL.parse(oauth.redirectUri ?? '')?.port ?? 0));
  const redirectUri = oauth.redirectUri ?? `${listening.url}/callback`;
  let page: ServerResponse | undefined;
  let outcome = 'Signing in failed. Toolrack says why.';
  try {
    if (signal?.aborted) throw new Fault(CANCELLED);
    const returned = returnOfBrowser(server, new URL(redirectUri), state, signal);
    visit(authorizationUrl(oauth, { redirect_uri: redirectUri, state }, verifier));
    const { query, response } = await returned;
    page = response;
    const grant = { grant_type: 'authorization_code', code: codeIn(query), redirect_uri: redirectUri };
    const granted = await requestTokens(oauth, connection, { ...grant, code_verifier: verifier });
    const access = accessOf(granted);
    await store.locked(async () => {
      // Also where none came: the old one may be another person's.
      await store.setRefresh(granted.refresh);
      await store.setAccess(access);
    });
    outcome = 'Toolrack is signed in. You can close this page.';
    return { renews: granted.refresh !== undefined };
  } finally {
    if (page) await say(page, 200, outcome);
    await listening.close();
  }
}

export function signOut({ tokens }: OAuth & { tokens: string }): Promise<void> {
  const store = new TokenStore(tokens);
  return store.locked(() => store.clear());
}

function authorizationUrl(oauth: OAuth, own: Record<string, string>, verifier: string): string {
  const { scopes } = oauth;
  const url = new URL(oauth.authorizationUrl!);
  const parameters = {
    // OpenID Connect ignores offline_access without it.
    ...(scopes.includes('offline_access') && { prompt: 'consent' }),
    ...oauth.parameters,
    ...(scopes.length > 0 && { scope: scopes.join(' ') }),
    response_type: 'code',
    client_id: oauth.clientId,
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
    ...own,
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}

/** Any page can make a browser ask a loopback port, so any other request neither counts nor ends the wait. */
function returnOfBrowser(
  server: Server,
  redirectUri: URL,
  state: string,
  signal?: AbortSignal,
): Promise<{ query: URLSearchParams; response: ServerResponse }> {
  return new Promise((resolve, reject) => {
    const late = new Fault(`Nobody signed in within ${PATIENCE_MINUTES} minutes.`);
    const timer = setTimeout(() => reject(late), PATIENCE_MINUTES * 60_000);
    const cancel = (): void => reject(new Fault(CANCELLED));
    signal?.addEventListener('abort', cancel);
    server.on('close', () => (clearTimeout(timer), signal?.removeEventListener('abort', cancel)));
    server.on('request', (request, response) => {
      const url = URL.parse(request.url!, redirectUri.href);
      const isAwaited = url?.pathname === redirectUri.pathname && url.searchParams.get('state') === state;
      if (isAwaited) resolve({ query: url.searchParams, response });
      else void say(response, 400, 'This is not the sign-in that Toolrack is waiting for.');
    });
  });
}

function codeIn(query: URLSearchParams): string {
  const code = query.get('code');
  if (code) return code;
  const said = [query.get('error') ?? 'it sent no code', query.get('error_description')].filter(Boolean).join(': ');
  throw new Fault(`The provider refused the sign-in (${clip(said, 300)}).`);
}

function say(response: ServerResponse, status: number, text: string): Promise<void> {
  if (response.closed) return Promise.resolve();
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' });
  return new Promise((resolve) => response.on('close', resolve).end(text));
}
