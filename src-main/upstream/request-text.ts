import { destinationOf, type Outgoing } from './exchange.ts';

/** A request as a person reads it. */
export function requestText(request: Outgoing): string {
  const { method, headers, body } = request;
  const head = [
    `${method} ${destinationOf(request)}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
  ];
  return [...head, ...(body === undefined ? [] : ['', body.toString()])].join('\n');
}
