import { keyOf } from '../tools/request/build.ts';
import type { Additions } from './credentials.ts';
import type { Outgoing } from './exchange.ts';

/** All that another origin is told. Static headers and header arguments were meant for the API alone. */
const HARMLESS = /^(accept|accept-encoding|content-type|user-agent|range)$/i;

/** The request that a redirect leads to, or why it is not followed. */
export function redirected(
  from: Outgoing,
  to: URL,
  status: number,
  { query, redactor }: Pick<Additions, 'query' | 'redactor'>,
): Outgoing | string {
  const isSafe = from.method === 'GET' || from.method === 'HEAD';
  const keepsMethod = status === 307 || status === 308 || isSafe || (status !== 303 && from.method === 'QUERY');
  // Browsers turn these into a GET, whose success would be taken for the success of a write that never happened.
  if (!keepsMethod && status !== 303) {
    return (
      `A ${status} does not say whether the ${from.method} was carried out, so the redirect was not followed. ` +
      "Check before calling again. If the API has moved, a person must change the connection's base URL."
    );
  }
  // Once a chain has left the API's origin, it has no credential to bring back.
  const isHome = to.origin === from.url.origin && !from.hasLeft;
  const pieces = to.search.slice(1).split('&').filter(Boolean);
  const own = pieces.filter(
    (piece) => !query.some((added) => keyOf(added) === keyOf(piece) && (isHome || redactor.finds(piece))),
  );
  const search = [...own, ...(isHome ? query : [])].join('&');
  const target = to.pathname + (search ? `?${search}` : '');
  const body = keepsMethod ? from.body : undefined;
  if (!isHome && (redactor.finds(to.host + target) || (body && redactor.finds(body))))
    return 'The redirect would take the secret to another origin, so it was not followed.';

  const headers = Object.entries(from.headers).filter(
    ([name]) => (isHome || HARMLESS.test(name)) && (keepsMethod || name.toLowerCase() !== 'content-type'),
  );
  return {
    method: keepsMethod ? from.method : 'GET',
    url: to,
    target,
    headers: Object.fromEntries(headers),
    body,
    hasLeft: !isHome,
  };
}
