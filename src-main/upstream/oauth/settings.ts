// Makes a connection's OAuth settings of what a person gave and what the document says.
import { unique } from '../../base/collections.ts';
import { UsageFault } from '../../base/fault.ts';
import type { Flow, OAuth } from '../../secrets/oauth.ts';
import { checkSecretInput, type SecretInput } from '../../secrets/secret.ts';
import type { FlowUrls, Scheme, Tool } from '../../tools/model.ts';
import { isPlainlyPrivate } from '../address.ts';

/** What is left out comes from the document. */
export interface OAuthInput extends Partial<Omit<OAuth<SecretInput>, 'tokens'>> {
  clientId: string;
}

export interface OAuthContext {
  tools: Tool[];
  /** What a relative URL in the document is relative to. */
  baseUrl?: string;
  /** A person will see each origin in a plan, and confirm it. */
  isPlanned: boolean;
}

const URL_FLAGS = { tokenUrl: '--token-url', refreshUrl: '--refresh-url', authorizationUrl: '--authorization-url' };
const OWN_PARAMETERS =
  /^(client_|code|grant_type$|redirect_uri$|response_type$|refresh_token$|scope$|state$|password$)/;

export function newOAuth(input: OAuthInput, context: OAuthContext): OAuth<SecretInput> {
  const { secret, clientAuth, redirectUri, parameters } = input;
  const clientId = input.clientId.trim();
  if (clientId === '') throw new UsageFault('The client ID is empty.');
  if (secret) checkSecretInput(secret);
  const schemes = context.tools.flatMap(({ request }) => request.security?.flat() ?? []);
  const declaring = (flow: Flow): Scheme | undefined => schemes.find((scheme) => urlsOf(scheme, flow));
  const isForPerson = !secret || (input.authorizationUrl ?? redirectUri) !== undefined;
  const hasOnlyCode = !declaring('client-credentials') && declaring('authorization-code');
  const flow = input.flow ?? (isForPerson || hasOnlyCode ? 'authorization-code' : 'client-credentials');
  const isCode = flow === 'authorization-code';
  if (
    !secret &&
    (!isCode || (!input.flow && declaring('client-credentials') && !declaring(flow) && !input.authorizationUrl))
  ) {
    throw new UsageFault('Client credentials need the client secret: --secret-env VAR, or --secret-stdin.');
  }

  const scheme = declaring(flow) ?? declaring('authorization-code') ?? schemes.find(({ oauth }) => oauth);
  const declared = (scheme && (urlsOf(scheme, flow) ?? urlsOf(scheme, 'authorization-code'))) ?? {};
  // A person who names the token URL means another deployment, whose secrets must not go to the document's.
  const fallback: FlowUrls = input.tokenUrl === undefined ? declared : { authorizationUrl: declared.authorizationUrl };
  const urlAt = (key: keyof typeof URL_FLAGS): string => settleUrl(key, input[key], fallback[key], context);
  const scopes = input.scopes ?? [
    ...missingScopes(context.tools, [], scheme?.id),
    ...(isCode && declared.offline ? ['offline_access'] : []),
  ];
  if (redirectUri !== undefined) checkRedirectUri(redirectUri);
  const taken = Object.keys(parameters ?? {}).find((name) => OWN_PARAMETERS.test(name));
  if (taken) throw new UsageFault(`The OAuth parameter ${taken} is set by Toolrack, and cannot be given.`);
  return {
    flow,
    clientId,
    ...(secret && { secret }),
    clientAuth,
    tokenUrl: urlAt('tokenUrl'),
    refreshUrl: isCode && (input.refreshUrl ?? fallback.refreshUrl) ? urlAt('refreshUrl') : undefined,
    authorizationUrl: isCode ? urlAt('authorizationUrl') : undefined,
    redirectUri,
    scopes: unique(scopes.flatMap((scope) => scope.split(/\s+/)).filter(Boolean)),
    parameters,
  };
}

function urlsOf({ oauth }: Scheme, flow: Flow): FlowUrls | undefined {
  return flow === 'client-credentials' ? oauth?.clientCredentials : oauth?.authorizationCode;
}

/** No more than the tools need: of a tool's alternatives, one that is covered already, or else that of `preferred`. */
export function missingScopes(tools: Tool[], had: string[], preferred?: string): string[] {
  const needed = new Set(had);
  for (const { request } of tools) {
    const all = request.security?.flat().filter(({ oauth }) => oauth) ?? [];
    const own = all.filter(({ id }) => id === preferred);
    const alternatives = own.length > 0 ? own : all;
    if (alternatives.some(({ scopes = [] }) => scopes.every((scope) => needed.has(scope)))) continue;
    for (const scope of alternatives[0]?.scopes ?? []) needed.add(scope);
  }
  return [...needed].filter((scope) => !had.includes(scope));
}

function settleUrl(
  key: keyof typeof URL_FLAGS,
  given: string | undefined,
  declared: string | undefined,
  { baseUrl, isPlanned }: OAuthContext,
): string {
  const flag = URL_FLAGS[key];
  const text = given ?? declared;
  const url =
    text === undefined || /[{}]/.test(text) ? null : URL.parse(text, given ? undefined : baseUrl && `${baseUrl}/`);
  // No message repeats a URL that is refused, as what is wrong with it may be a secret inside it.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.hash) {
    throw new UsageFault(
      given === undefined
        ? `The document has no usable ${key} for OAuth. Give ${flag} URL.`
        : `${flag} takes a full https:// address, with no credentials, placeholder or fragment.`,
    );
  }
  if (key === 'authorizationUrl' && url.protocol === 'http:' && !isPlainlyPrivate(url)) {
    throw new UsageFault(
      `A person must not sign in over plain HTTP at ${url.host}. Give an https:// URL with ${flag}.`,
    );
  }
  if (given === undefined && !isPlanned && url.origin !== URL.parse(baseUrl ?? '')?.origin) {
    throw new UsageFault(
      `The document's ${key} is at another origin than the API. Confirm it with ${flag} ${url.href}`,
    );
  }
  return url.href;
}

function checkRedirectUri(text: string): void {
  const url = URL.parse(text);
  if (url?.protocol === 'http:' && ['127.0.0.1', 'localhost'].includes(url.hostname) && url.port && !url.hash) return;
  throw new UsageFault('The redirect URI must be on this computer, with a port: http://127.0.0.1:PORT/PATH.');
}

export function describeOAuth({ flow, clientId, tokenUrl, authorizationUrl, scopes }: OAuth): string {
  const signIn = authorizationUrl ? `, after signing in at ${authorizationUrl}` : '';
  const asked = scopes.length > 0 ? `, with the scopes ${scopes.join(' ')}` : '';
  return `OAuth ${flow} as ${clientId}, from ${tokenUrl}${signIn}${asked}`;
}
