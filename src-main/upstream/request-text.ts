import type { Outgoing } from './exchange.ts';

/** A request as a person reads it. */
export function requestText({ method, url, target, headers, body }: Outgoing): string {
  const head = [
    `${method} ${url.origin}${target}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
  ];
  return [...head, ...(body === undefined ? [] : ['', body.toString()])].join('\n');
}
