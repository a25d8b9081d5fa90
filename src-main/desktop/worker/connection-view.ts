import { unique } from '../../base/collections.ts';
import type { OAuth } from '../../secrets/oauth.ts';
import type { Tool } from '../../tools/model.ts';
import { describeAuth } from '../../upstream/choose-auth.ts';
import { describeCommand } from '../../upstream/command.ts';
import { oauthOf, type Connection } from '../../upstream/connection.ts';
import { connectionWarnings } from '../../upstream/warnings.ts';
import type { ConnectionHints, ConnectionView } from '../contract/views.ts';
import { withoutFlags } from '../reply.ts';

export function connectionHints(tools: Tool[]): ConnectionHints {
  return {
    servers: unique(tools.flatMap(({ request }) => request.server ?? [])),
    // Where some secret would go, if it were given with no more said.
    auth: describeAuth(tools, { credentials: [{ secret: { value: '' } }], headers: [] }),
  };
}

export function connectionView(connection: Connection, tools: Tool[]): ConnectionView {
  return {
    name: connection.name,
    baseUrl: connection.baseUrl,
    allowPrivate: connection.allowPrivate,
    credentials: connection.credentials.flatMap(({ secret, placement }) => {
      const kept = 'oauth' in secret ? secret.oauth.secret : secret;
      return kept ? { env: 'env' in kept ? kept.env : undefined, placement } : [];
    }),
    oauth: oauthView(oauthOf(connection)),
    command: connection.command && describeCommand(connection.command),
    headers: connection.headers.map((header) => ('value' in header ? header : { name: header.name })),
    auth: describeAuth(tools, connection),
    // The document's base path is not stored. The plan has warned about it.
    warnings: connectionWarnings(connection, tools, '').map(withoutFlags),
  };
}

function oauthView(oauth: OAuth | undefined): ConnectionView['oauth'] {
  if (!oauth) return undefined;
  const { secret, tokens, ...settings } = oauth;
  return settings;
}
