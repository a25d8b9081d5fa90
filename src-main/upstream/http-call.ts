import { Fault } from '../base/fault.ts';
import { LIMITS } from '../base/limits.ts';
import { asHeaderBytes } from '../tools/request/headers.ts';
import type { Answer } from '../tools/result/from-answer.ts';
import type { Redactor } from '../tools/result/redact.ts';
import type { Authorizer } from './authorizer.ts';
import { routeOf } from './connection.ts';
import { withAdditions, type Additions, type OpenRequest } from './credentials.ts';
import type { Deadline } from './deadline.ts';
import type { Outgoing } from './exchange.ts';
import { redirected } from './redirect.ts';
import { COMMON_HEADERS, send } from './send.ts';

const COMMON = Object.entries(COMMON_HEADERS).map(([name, value]) => ({ key: name.toLowerCase(), name, value }));

/** Sends a call to an API. It is sent a second time in one case only: after a 401, with a renewed OAuth token. */
export async function sendOverHttp(
  plain: OpenRequest,
  authorizer: Authorizer,
  deadline: Deadline,
): Promise<{ answer: Answer; redactor: Redactor }> {
  const { connection, url: home, renews } = authorizer;
  for (let refused: Additions | undefined; ;) {
    const added = await additionsInTime(authorizer, deadline, refused);
    let last = outgoing(home, plain, added);
    const answer = await send(last, {
      deadline,
      mostBytes: LIMITS.responseBytes,
      routeOf: (request) => {
        const { url, hasLeft } = (last = request);
        return routeOf(connection, url, added.hasSecret && !hasLeft, !hasLeft);
      },
      redirect: (from, to, status) => redirected(from, to, status, added),
    });
    // Past a 303 the write has been made, and another origin has not seen the token.
    const isAboutToken = answer.status === 401 && renews && !last.hasLeft && last.method === plain.method;
    if (!isAboutToken || refused) return { answer, redactor: added.redactor };
    refused = added;
  }
}

async function additionsInTime(authorizer: Authorizer, deadline: Deadline, refused?: Additions): Promise<Additions> {
  try {
    const awaited = authorizer.renews ? 'an OAuth token' : !authorizer.latest && 'the keychain';
    const additions = authorizer.additions(refused);
    return await (awaited ? deadline.wait(additions, awaited) : additions);
  } catch (error) {
    const start = refused ? 'The API answered 401, and the token could not be renewed.' : 'Nothing was sent.';
    throw error instanceof Fault ? new Fault(`${start} ${error.message}`) : error;
  }
}

export function outgoing(url: URL, plain: OpenRequest, added: Additions): Outgoing {
  const { method, path, query, headers, cookies, body } = withAdditions(plain, added);
  const sent: Record<string, string> = {};
  for (const { key, name, value } of COMMON) if (!headers.has(key)) sent[name] = value;
  for (const [name, value] of headers.values()) sent[name] = asHeaderBytes(value);
  if (cookies.length > 0) sent.Cookie = asHeaderBytes(cookies.join('; '));
  const target = (url.pathname === '/' ? '' : url.pathname) + path + (query.length > 0 ? `?${query.join('&')}` : '');
  return { method, url, target, headers: sent, body };
}
