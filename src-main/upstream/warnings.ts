import { listSome } from '../base/text.ts';
import { tokenOrigins } from '../secrets/oauth.ts';
import type { Tool } from '../tools/model.ts';
import { isPlainlyPrivate } from './address.ts';
import { oauthOf, secretsOf, type Connection } from './connection.ts';
import { originsOf } from './new-connection.ts';
import { missingScopes } from './oauth/settings.ts';

/** What is likely to make calls fail, as far as can be told without a request. */
export function connectionWarnings(connection: Connection, tools: Tool[], basePath: string): string[] {
  const lacksPath = connection.baseUrl !== undefined && basePath !== '' && new URL(connection.baseUrl).pathname === '/';
  const origins = originsOf(tools, connection);
  const hasSecret = secretsOf(connection).length > 0;
  const closed = connection.allowPrivate ? [] : origins.filter((origin) => isPlainlyPrivate(new URL(origin)));
  const unconfirmed = hasSecret ? origins.filter((origin) => !connection.origins.includes(origin)) : [];
  const needsSecret = tools.some(
    ({ request: { security } }) => security?.length && security.every(({ length }) => length),
  );
  return [
    lacksPath && `The base URL replaces the document's base path too, so it may need to end in ${basePath}.`,
    closed.length > 0 &&
      `Calls to ${listSome(closed)} are refused until private addresses are allowed (--allow-private).`,
    unconfirmed.length > 0 && `The secret is not confirmed for ${listSome(unconfirmed)}. Give it again to call there.`,
    needsSecret && !hasSecret && 'The document asks for credentials, and the connection has no secret.',
    ...oauthWarnings(connection, tools),
  ].filter((warning) => typeof warning === 'string');
}

function oauthWarnings(connection: Connection, tools: Tool[]): (string | false)[] {
  const oauth = oauthOf(connection);
  if (!oauth) return [];
  const missing = missingScopes(tools, oauth.scopes);
  const isClosed = !connection.allowPrivate && tokenOrigins(oauth).some((origin) => isPlainlyPrivate(new URL(origin)));
  return [
    isClosed && `No token can come from ${oauth.tokenUrl} until private addresses are allowed (--allow-private).`,
    missing.length > 0 && `Some tools need OAuth scopes that the connection does not ask for: ${listSome(missing)}.`,
    oauth.flow === 'authorization-code' &&
      !oauth.tokens &&
      'Once it is stored, sign in: toolrack connections login GROUP',
  ];
}
