import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { cached } from '../base/collections.ts';
import { closeBeforeEnd } from '../base/ending.ts';
import { UsageFault } from '../base/fault.ts';
import { libraryHome } from '../base/home.ts';
import { asObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { listenOn, LOOPBACK, type Listening } from '../base/listen.ts';
import { isLoopbackName } from '../library/gateway-format.ts';
import type { Root } from '../library/model.ts';
import { Library, type LibraryView } from '../library/store.ts';
import { recordInLibrary, recordOnStandardError } from './activity/log.ts';
import type { Endpoint } from './endpoint.ts';
import { assumeUnstated, readJson } from './http/body.ts';
import { Callers } from './http/callers.ts';
import { Drain } from './http/drain.ts';
import { resourceMetadata } from './http/oauth.ts';
import { admitOrigin, checkHost } from './http/origins.ts';
import { Refusal, refuse, sendJson } from './http/refusal.ts';
import { ListCache } from './list-cache.ts';

export interface HttpServer extends Listening {
  /** Closes once the calls that are in flight have ended. */
  drain(): Promise<void>;
}

const HEALTH_PATH = /^\/healthz?$/;
/**
 * After Node's own 5 s, a server that was busy closes connections on which a call already waits. This is also longer
 * than the minute for which proxies keep theirs.
 */
const KEEP_ALIVE_MS = 120_000;
const LONGEST_TIMER = 2 ** 31 - 1;

/** Serves every agent of a library, and follows it as it changes. The URL ends in `/mcp`. */
export async function serveHttp(
  library: LibraryView,
  port: number,
  { host = LOOPBACK, path: ownPath = '/mcp' }: { host?: string; path?: string } = {},
): Promise<HttpServer> {
  if (!isLoopbackName(host) && !library.read(({ root }) => root.gateway?.publicUrl)) {
    throw new UsageFault(`Serving on ${host} needs the setting publicUrl: the URL that callers on other machines use.`);
  }
  const isStored = library instanceof Library;
  const home = isStored ? library.home : libraryHome();
  const record = isStored ? recordInLibrary(home) : recordOnStandardError();
  const lists = new ListCache(isStored ? home : undefined);
  const callers = new Callers({ library, home, lists, record, transport: 'http' });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const drain = new Drain(server);
  const listening = await listenOn(server, port, host);
  const url = listening.url + ownPath;
  const endpointUrls = new WeakMap<Root, URL>();

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const path = request.url!.split('?')[0]!;
    const sendHealth = (): void =>
      sendJson(response, drain.isDraining ? 503 : 200, { status: drain.isDraining ? 'draining' : 'ok' });
    // What watches a manifest's replicas has no token, and calls each by its address. A person's computer tells nothing.
    if (!isStored && HEALTH_PATH.test(path) && !request.headers.origin) return sendHealth();

    const root = library.read((snapshot) => snapshot.root);
    const endpointUrl = cached(endpointUrls, root, () => new URL(root.gateway?.publicUrl ?? url));
    checkHost(request, endpointUrl);
    if (admitOrigin(request, response, root.gateway ?? {})) return;
    const metadata = resourceMetadata(path, root, endpointUrl);
    if (metadata) return sendJson(response, 200, metadata);

    const caller = await callers.identify(request, root, endpointUrl);
    if (HEALTH_PATH.test(path)) return sendHealth();
    if (path !== ownPath && path !== endpointUrl.pathname) throw new Refusal(404, `The MCP endpoint is ${ownPath}.`);
    const body = request.method === 'POST' ? await readJson(request, response, root.gateway?.requestBytes) : undefined;
    if (request.method === 'GET' || asObject(body).method === 'subscriptions/listen') {
      drain.release(response);
      if (caller.expires) endAt(caller.expires, response);
    }
    assumeUnstated(request);
    const endpoint = callers.endpointOf(caller);
    checkLimits(endpoint, body);
    // Given the body, the SDK would write it out as JSON again for nobody to read, and fail on a deep one.
    await toNodeHandler({ fetch: (web) => endpoint.handle(web, body) })(request, response, null);
  };
  server.on('request', (request, response) => {
    drain.hold(response);
    handle(request, response).catch((error: unknown) => refuse(response, error));
  });

  const unwatch = library.watch(() => callers.follow());
  const close = async (): Promise<void> => {
    forget();
    unwatch();
    await callers.close();
    await listening.close();
  };
  const forget = closeBeforeEnd(close);
  return { url, close, drain: () => drain.run(LIMITS.callSeconds + 5).then(close) };
}

/** The gate would refuse the call too, but only after work that a flood would take from the other agents. */
function checkLimits({ gate }: Endpoint, body: unknown): void {
  const { method, params, id } = asObject(body);
  const { name } = asObject(params);
  const excess = method === 'tools/call' && typeof name === 'string' && gate.excess(name);
  if (excess) throw new Refusal(429, excess.message, { id, headers: { 'retry-after': String(excess.retrySeconds) } });
}

function endAt(time: number, response: ServerResponse): void {
  const timer = setTimeout(() => response.destroy(), Math.min(time - Date.now(), LONGEST_TIMER));
  response.once('close', () => clearTimeout(timer));
}
