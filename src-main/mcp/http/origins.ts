// A web page can reach loopback too: under a name of its own that resolves here, or from its own origin.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { localhostAllowedHostnames, validateHostHeader } from '@modelcontextprotocol/server';
import type { GatewaySettings } from '../../library/gateway-format.ts';
import { Refusal } from './refusal.ts';

/** `endpoint` is the URL that callers are given. */
export function checkHost({ headers }: IncomingMessage, endpoint: URL): void {
  if (headers.host === endpoint.host) return;
  if (validateHostHeader(headers.host, [...localhostAllowedHostnames(), endpoint.hostname]).ok) return;
  throw new Refusal(403, 'The Host must be a loopback name, or that of the public URL.');
}

/** Lets a page of an allowed origin read the answer. Gives true where this was a preflight, which is then answered. */
export function admitOrigin(
  { method, headers }: IncomingMessage,
  response: ServerResponse,
  { allowedOrigins }: GatewaySettings,
): boolean {
  const { origin, host } = headers;
  if (origin === undefined) return false;
  if (!allowedOrigins?.includes(origin)) {
    // On loopback, this server's own origin has no page that another could have put there.
    if (origin === `http://${host}` && validateHostHeader(host, localhostAllowedHostnames()).ok) return false;
    throw new Refusal(403, 'Requests from web pages are not allowed, unless their origin is an allowed one.');
  }
  response.setHeader('access-control-allow-origin', origin);
  response.setHeader('access-control-expose-headers', 'mcp-session-id, www-authenticate, retry-after');
  response.setHeader('vary', 'origin');
  if (method !== 'OPTIONS') return false;
  response.writeHead(204, {
    'access-control-allow-methods': 'GET, POST, DELETE',
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
    'access-control-max-age': '600',
  });
  response.end();
  return true;
}
