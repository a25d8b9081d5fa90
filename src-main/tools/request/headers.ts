import { Fault, UsageFault } from '../../base/fault.ts';

const TRANSPORT_HEADERS = new Set([
  'accept-encoding',
  'connection',
  'content-length',
  'expect',
  'host',
  'keep-alive',
  'proxy-authorization',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);

/** Headers that describe the transfer, which only the HTTP client can set rightly. */
export function isTransportHeader(name: string): boolean {
  return TRANSPORT_HEADERS.has(name.toLowerCase());
}

/** A token, as RFC 9110 defines it: what a header's name or a method is made of. */
export function isToken(text: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(text);
}

export function isHeaderValue(text: string): boolean {
  return !/[^\t\x20-\x7e\x80-\uffff]/.test(text);
}

export function checkHeader(name: string, value: string, Kind: typeof Fault = Fault): void {
  if (!isToken(name)) throw new Kind(`${JSON.stringify(name)} is not a valid header name.`);
  if (!isHeaderValue(value)) throw new Kind(`The header ${name} must not hold a line break or a control character.`);
}

/** For a header that a person wrote. */
export function checkOwnHeader(name: string, value: string): void {
  checkHeader(name, value, UsageFault);
  if (isTransportHeader(name)) throw new UsageFault(`The header ${name} is set for each request, and cannot be given.`);
}

/** Node writes one byte for each character of a header, so other scripts are handed to it as their UTF-8 bytes. */
export function asHeaderBytes(value: string): string {
  return /[^\0-\x7f]/.test(value) ? Buffer.from(value).toString('latin1') : value;
}
