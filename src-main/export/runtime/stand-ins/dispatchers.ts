// Stands in for upstream/dispatchers.ts: `fetch` sends, in place of undici.
import type { Dispatcher } from 'undici';
import { codeOf, Fault } from '../../../base/fault.ts';
import { literalAddress } from '../../../upstream/address.ts';
import { checkAddresses, checkName } from '../../../upstream/check-address.ts';
import type { Route } from '../../../upstream/dispatchers.ts';
import { whyFetchCannot } from '../../fetch-limits.ts';

interface Sent {
  origin: string;
  path: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Buffer;
}

type Handler = Required<Dispatcher.DispatchHandler>;

export async function dispatcherFor(url: URL, route: Route): Promise<{ dispatch(sent: Sent, handler: Handler): void }> {
  const address = literalAddress(url);
  if (address) checkAddresses([address], route);
  else await checkName(url, route);
  return { dispatch: (sent, handler) => void fetchFor(sent, handler) };
}

async function fetchFor({ origin, path, method, headers, body }: Sent, handler: Handler): Promise<void> {
  const aborter = new AbortController();
  const { signal } = aborter;
  const controller = { abort: (reason: Error) => aborter.abort(reason) } as Dispatcher.DispatchController;
  try {
    const reason = whyFetchCannot({ method, path, headers: Object.keys(headers), hasBody: body !== undefined });
    if (reason) throw new Fault(reason);
    handler.onRequestStart(controller, {});
    signal.throwIfAborted();
    const init = {
      method,
      headers,
      body: typeof body === 'string' ? Buffer.from(body) : body,
      signal,
      // The executor follows redirects, because `fetch` would take a key in a header along to another origin.
      redirect: 'manual' as const,
      // Node has no cache. In any other mode, a conditional request gains headers that tell servers to ignore theirs.
      cache: 'force-cache',
    };
    const response = await fetch(origin + path, init);
    // The body arrives decompressed.
    const { 'content-encoding': _, ...received } = Object.fromEntries(response.headers);
    handler.onResponseStart(controller, response.status, received);
    for await (const chunk of response.body ?? []) handler.onResponseData(controller, Buffer.from(chunk));
    signal.throwIfAborted();
    handler.onResponseEnd(controller, {});
  } catch (error) {
    const cause = (signal.aborted ? signal.reason : ((error as Error).cause ?? error)) as Error;
    handler.onResponseError(controller, Object.assign(cause, { neverConnected: neverConnected(cause) }));
  }
}

/** `fetch` does not say when it begins to send, so only the kind of failure shows that it never did. */
function neverConnected(error: Error & { syscall?: string }): boolean {
  return (
    error.message === 'bad port' ||
    /^(connect|getaddrinfo)$/.test(error.syscall ?? '') ||
    /ECONNREFUSED|CONNECT_TIMEOUT|CERT|UNABLE_TO_/.test(codeOf(error) ?? '')
  );
}
