import ipaddr from 'ipaddr.js';

/** True of any IP address that is not on the public internet: loopback, private, link-local, reserved and the like. */
export function isPrivateAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  // NAT64 is how an IPv6-only network reaches IPv4 hosts: the last four bytes say which.
  if (range === 'rfc6052') return isPrivateAddress(parsed.toByteArray().slice(12).join('.'));
  return range !== 'unicast' || (parsed.kind() === 'ipv6' && !parsed.match(ipaddr.IPv6.parseCIDR('2000::/3')));
}

/** The IP address that a URL spells out, if its host is one. */
export function literalAddress(url: URL): string | undefined {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return ipaddr.IPv4.isValidFourPartDecimal(host) || ipaddr.IPv6.isValid(host) ? host : undefined;
}

/** True where a URL can be seen to be private without asking DNS. */
export function isPlainlyPrivate(url: URL): boolean {
  const address = literalAddress(url);
  return address ? isPrivateAddress(address) : /(^|\.)localhost\.?$/.test(url.hostname);
}

export interface AddressRules {
  allowPrivate: boolean;
  /** The request would carry a secret without TLS. */
  secretInClear: boolean;
}

/** These may lead to a private network, and get there over the public one. */
const TUNNELS = ['6to4', 'teredo'];

/** Why `address` must not be dialled, or nothing if it may. */
export function whyRefused(address: string, { allowPrivate, secretInClear }: AddressRules): string | undefined {
  const isPrivate = isPrivateAddress(address);
  if (isPrivate && !allowPrivate) {
    return `${address} is a private or loopback address, which the connection does not allow (--allow-private)`;
  }
  if (!secretInClear || (isPrivate && !TUNNELS.includes(ipaddr.process(address).range()))) return undefined;
  return `a credential never travels over plain HTTP to a public address such as ${address}; use https://`;
}
