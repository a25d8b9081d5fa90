import { listSome } from '../base/text.ts';
import type { Tool } from '../tools/model.ts';
import { isPlainlyPrivate } from './address.ts';
import { secretsOf, type Connection } from './connection.ts';
import { originsOf } from './new-connection.ts';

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
  ].filter((warning) => typeof warning === 'string');
}
