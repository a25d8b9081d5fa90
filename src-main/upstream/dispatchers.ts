import { lookup as resolveName } from 'node:dns';
import { readFileSync } from 'node:fs';
import type { LookupFunction } from 'node:net';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { getProxyForUrl } from 'proxy-from-env';
import type { Dispatcher } from 'undici';
// The package's index also loads fetch, WebSocket and mocks, which would be a third of the first call.
import Agent from 'undici/lib/dispatcher/agent.js';
import { cached } from '../base/collections.ts';
import { Fault, messageOf } from '../base/fault.ts';
import { literalAddress, whyRefused, type AddressRules } from './address.ts';
import { checkAddresses, checkName } from './check-address.ts';
import type { Tls } from './connection.ts';

export interface Route extends AddressRules {
  tls?: Tls;
}

/** One for each set of rules, so that a socket opened under lenient rules never serves a request under strict ones. */
const dispatchers = new Map<string, Dispatcher>();

/** A tool sends each of its requests to the same `URL` object. */
const checked = new WeakMap<URL, { rules: string; dispatcher: Dispatcher }>();

/** What sends a request to `url`, and refuses every address that the rules bar. Only a proxy may make it wait. */
export function dispatcherFor(url: URL, route: Route): Dispatcher | Promise<Dispatcher> {
  const rules = `${route.allowPrivate} ${route.secretInClear} ${route.tls && JSON.stringify(route.tls)}`;
  const known = checked.get(url);
  if (known?.rules === rules) return known.dispatcher;
  const address = literalAddress(url);
  if (address) checkAddresses([address], route);
  const proxy = getProxyForUrl(url.href);
  if (proxy) return viaProxy(proxy, url, route, rules);
  const dispatcher = cached(dispatchers, rules, () => {
    const secureContext = route.tls && contextOf(route.tls);
    return new Agent({ connect: { secureContext, lookup: guardedLookup(route) }, autoSelectFamily: true });
  });
  checked.set(url, { rules, dispatcher });
  return dispatcher;
}

/** The socket dials what this returns, so a name cannot resolve one way for the check and another for the request. */
function guardedLookup(rules: AddressRules): LookupFunction {
  return (hostname, options, done) =>
    resolveName(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => !whyRefused(address, rules));
      const [first] = allowed;
      if (!first) return done(new Fault(whyRefused(found[0]!.address, rules)), []);
      return options.all ? done(null, allowed) : done(null, first.address, first.family);
    });
}

/** A person chose the proxy, so it may be private. It must not be public where it would see a secret in the clear. */
async function viaProxy(uri: string, target: URL, route: Route, key: string): Promise<Dispatcher> {
  // A proxy resolves names itself.
  if (!literalAddress(target)) await checkName(target, route);
  const { ProxyAgent } = await import('undici');
  return cached(dispatchers, `${key} ${uri}`, () => {
    const url = URL.parse(uri);
    if (!url) throw new Fault('the proxy in the environment is not a valid URL');
    const rules = { allowPrivate: true, secretInClear: route.secretInClear && url.protocol !== 'https:' };
    checkAddresses([literalAddress(url) ?? []].flat(), rules);
    return new ProxyAgent({
      uri,
      proxyTunnel: false,
      requestTls: { secureContext: route.tls && contextOf(route.tls) },
      proxyTls: { lookup: guardedLookup(rules) },
    });
  });
}

function contextOf({ ca, cert, key }: Tls): SecureContext {
  try {
    const [authority, certificate, privateKey] = [ca, cert, key].map((path) => path && readFileSync(path, 'utf8'));
    if (authority !== undefined && !authority.includes('-----BEGIN')) throw new Error(`${ca} is not a PEM file`);
    return createSecureContext({
      ca: authority && [...rootCertificates, authority],
      cert: certificate,
      key: privateKey,
    });
  } catch (error) {
    throw new Fault(`the connection's TLS files cannot be used (${messageOf(error)})`);
  }
}
