import { unique } from '../../base/collections.ts';
import type { Secret } from '../../secrets/secret.ts';
import type { Placement, Tool } from '../../tools/model.ts';
import { chooseAuth, type CredentialUse } from '../../upstream/choose-auth.ts';
import { describeCommand } from '../../upstream/command.ts';
import { oauthOf, type Connection, type StaticHeader } from '../../upstream/connection.ts';
import { connectionWarnings } from '../../upstream/warnings.ts';
import type { ConnectionHints, ConnectionView, PairView, SecretView } from '../contract/connection.ts';
import { withoutFlags } from '../wording.ts';

const PLACES = {
  bearer: 'a bearer token',
  basic: 'a user and password',
  header: 'a key in the header',
  query: 'a key in the query parameter',
  cookie: 'a key in the cookie',
};

function placeInWords(placement: Placement): string {
  return PLACES[placement.kind] + ('name' in placement ? ` ${placement.name}` : '');
}

function useInWords({ secret, placement, prefix }: CredentialUse): string {
  if ('oauth' in secret) return `an OAuth token from ${new URL(secret.oauth.tokenUrl).host}`;
  return placeInWords(placement) + (prefix && 'name' in placement ? `, after “${prefix}”` : '');
}

function usesOf(tools: Tool[], connection: Pick<Connection, 'credentials' | 'headers'>): CredentialUse[] {
  return tools.flatMap(({ request }) => chooseAuth(request.security, connection).uses);
}

export function connectionHints(tools: Tool[]): ConnectionHints {
  // Where some secret would go, if it were given with no more said.
  const uses = usesOf(tools, { credentials: [{ secret: { value: '' } }], headers: [] });
  const schemes = new Map(
    tools.flatMap(({ request }) => request.security?.flat() ?? []).map((each) => [each.id, each]),
  );
  return {
    servers: unique(tools.flatMap(({ request }) => request.server ?? [])),
    auth: unique(uses.map(useInWords)),
    isBasic: uses[0]?.placement.kind === 'basic',
    schemes: [...schemes.values()].flatMap(({ id, placement }) =>
      placement ? { id, place: placeInWords(placement) } : [],
    ),
  };
}

const secretView = (secret: Secret): SecretView => ({ env: 'env' in secret ? secret.env : undefined });

function pairView(pair: StaticHeader): PairView {
  return 'value' in pair ? pair : { name: pair.name, ...secretView(pair.secret) };
}

export function connectionView(connection: Connection, tools: Tool[]): ConnectionView {
  const { name, baseUrl, allowPrivate, timeoutSeconds, tls, credentials, headers, command } = connection;
  return {
    ...{ name, baseUrl, allowPrivate, timeoutSeconds, tls },
    credentials: credentials.flatMap(({ secret, ...place }) =>
      'oauth' in secret ? [] : { ...place, secret: secretView(secret) },
    ),
    oauth: oauthView(connection),
    command: command && { ...command, line: describeCommand(command), env: command.env.map(pairView) },
    headers: headers.map(pairView),
    auth: unique(usesOf(tools, connection).map(useInWords)),
    // The document's base path is not stored. The plan has warned about it.
    warnings: connectionWarnings(connection, tools, '').map(withoutFlags),
  };
}

function oauthView(connection: Connection): ConnectionView['oauth'] {
  const oauth = oauthOf(connection);
  if (!oauth) return undefined;
  const { secret, tokens, ...settings } = oauth;
  return { ...settings, secret: secret && secretView(secret) };
}
