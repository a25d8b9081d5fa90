import { Fault } from '../base/fault.ts';
import { LIMITS } from '../base/limits.ts';
import { Redactor } from '../tools/result/redact.ts';
import { Deadline } from './deadline.ts';
import { redirected } from './redirect.ts';
import { COMMON_HEADERS, send, SendFault } from './send.ts';

export interface Downloading {
  allowsPrivate(url: URL): boolean;
  /** Whether a redirect may lead there. */
  mayVisit?(url: URL): boolean;
  signal?: AbortSignal;
}

/** Fetches a document. Gives the URL that it came from in the end, too. */
export async function download(
  url: URL,
  { allowsPrivate, mayVisit, signal }: Downloading,
): Promise<{ bytes: Buffer; url: URL }> {
  // The query is left out of messages, as it may hold a token.
  const failed = (cause: string): Fault => new Fault(`${url.origin}${url.pathname} cannot be fetched: ${cause}.`);
  const headers = { ...COMMON_HEADERS, Accept: 'application/json, application/yaml, */*;q=0.8' };
  const noSecrets = { query: [], redactor: new Redactor([]) };
  const answer = await send(
    { method: 'GET', url, target: url.pathname + url.search, headers },
    {
      deadline: new Deadline(LIMITS.callSeconds, signal),
      mostBytes: LIMITS.documentBytes,
      routeOf: (request) => ({ allowPrivate: allowsPrivate(request.url), secretInClear: false }),
      redirect: (from, to, status) =>
        mayVisit?.(to) === false ? `It redirects to ${to.origin}` : redirected(from, to, status, noSecrets),
    },
  ).catch((error: unknown) => Promise.reject(error instanceof SendFault ? failed(error.message) : error));
  if (answer.status === 200 && !answer.incomplete) return answer;
  throw failed(
    [`the server answered ${answer.status}`, answer.notFollowed?.replace(/\.$/, '')].filter(Boolean).join('. '),
  );
}
