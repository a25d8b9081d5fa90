import type { FetchLike } from '@modelcontextprotocol/client';
import { Fault } from '../../base/fault.ts';
import { asHeaderBytes } from '../../tools/request/headers.ts';
import { Authorizer } from '../authorizer.ts';
import { routeOf, type Connection } from '../connection.ts';
import type { Additions } from '../credentials.ts';
import { SendFault } from '../send.ts';
import { guardedFetch } from './guarded-fetch.ts';
import type { Endpoint } from './session.ts';

/** A connection to an MCP server, with its secrets read. */
export async function endpointOf(connection: Connection, url: URL): Promise<Endpoint> {
  const authorizer = new Authorizer(undefined, connection, url);
  const { env } = await authorizer.additions();
  const redactor = (): Additions['redactor'] => authorizer.latest!.redactor;
  if (!connection.command) return { url, fetch: authorizedFetch(authorizer), redactor };
  const [command = '', ...args] = connection.command.run;
  return { program: { command, args, cwd: connection.command.cwd, env }, redactor };
}

function authorizedFetch(authorizer: Authorizer): FetchLike {
  const { connection, url: home } = authorizer;
  const send = (input: string | URL, init: RequestInit | undefined, added: Additions): Promise<Response> => {
    const url = new URL(input);
    if (url.origin !== home.origin) throw new SendFault(`it redirects to another origin, ${url.origin}`, false);
    if (added.query.length > 0) url.search = added.query.join('&');
    const headers = new Headers(init?.headers);
    // The protocol's own headers are not the connection's to replace.
    for (const [name, value] of added.headers) if (!headers.has(name)) headers.append(name, asHeaderBytes(value));
    if (added.cookies.length > 0) headers.append('Cookie', asHeaderBytes(added.cookies.join('; ')));
    return guardedFetch(routeOf(connection, url, added.hasSecret, true))(url, { ...init, headers });
  };
  const additions = (refused?: Additions): Promise<Additions> =>
    authorizer
      .additions(refused)
      .catch((error: unknown) => Promise.reject(error instanceof Fault ? new SendFault(error.message, false) : error));

  return async (input, init) => {
    const added = await additions();
    const answer = await send(input, init, added);
    if (answer.status !== 401 || !authorizer.renews) return answer;
    await answer.body?.cancel();
    return send(input, init, await additions(added));
  };
}
