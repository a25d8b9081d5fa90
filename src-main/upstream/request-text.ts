import { isUtf8 } from 'node:buffer';
import { plural } from '../base/text.ts';
import { destinationOf, type Outgoing } from './exchange.ts';

/** A request as a person reads it. */
export function requestText(request: Outgoing): string {
  const { method, headers, body } = request;
  const head = [
    `${method} ${destinationOf(request)}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
  ];
  return [...head, ...(body === undefined ? [] : ['', bodyText(body, headers)])].join('\n');
}

/** A file that is not text stands as its size, be it the whole body or one part of it. */
function bodyText(body: string | Buffer, headers: Outgoing['headers']): string {
  if (typeof body === 'string') return body;
  const type = Object.entries(headers).find(([name]) => name.toLowerCase() === 'content-type')?.[1];
  const boundary = /boundary=(\S+)/.exec(type ?? '')?.[1];
  const parts = boundary ? body.toString('latin1').split(`\r\n--${boundary}`) : [body.toString('latin1')];
  const shown = parts.map((part) => {
    const [bytes, start] = [Buffer.from(part, 'latin1'), boundary ? part.indexOf('\r\n\r\n') + 4 : 0];
    if (isUtf8(bytes)) return bytes.toString();
    return `${bytes.subarray(0, start)}[${plural(bytes.length - start, 'byte')}]`;
  });
  return shown.join(`\r\n--${boundary}`);
}
