// Flags name only what changes. A form or a manifest gives each list whole, and does not come through here.
import { UsageFault } from '../base/fault.ts';
import type { Tool } from '../tools/model.ts';
import { hostHeaderOf, oauthOf, type Connection } from '../upstream/connection.ts';
import { originsOf, type ConnectionInput } from '../upstream/new-connection.ts';
import { isSameHeader, STORED } from './revise-connection.ts';

/** `input`, with the headers, the TLS files and the ways of sending secrets that it does not speak of. */
export function amended(before: Connection, input: ConnectionInput, tools: Tool[]): ConnectionInput {
  return {
    ...input,
    headers: headersOf(before, input),
    credentials: credentialsOf(before, input),
    tls: tlsOf(before, input, tools),
  };
}

function headersOf(before: Connection, { headers }: ConnectionInput): ConnectionInput['headers'] {
  if (!headers?.length) return headers;
  const kept = before.headers.filter((header) => !headers.some((given) => isSameHeader(given, header)));
  const named = kept.map((header) => ('secret' in header ? { name: header.name, secret: STORED } : header));
  // A header with no value takes the stored one away.
  return [...named, ...headers.filter((header) => !('value' in header) || header.value !== '')];
}

function credentialsOf(before: Connection, { credentials, oauth }: ConnectionInput): ConnectionInput['credentials'] {
  if (oauth || !credentials?.length || credentials.some(({ placement }) => placement)) return credentials;
  // A new client secret would otherwise be sent to the API as a key.
  if (oauthOf(before)) {
    throw new UsageFault(
      `The connection ${before.name} uses OAuth. For a new client secret, give its OAuth flags too (--client-id ID). ` +
        'For a key in place of OAuth, say where it goes (--auth KIND).',
    );
  }
  const [[given, more], [stored, other]] = [credentials, before.credentials];
  if (credentials.every(({ scheme }) => scheme)) {
    const isKept = ({ scheme }: { scheme?: string }): boolean =>
      scheme !== undefined && !credentials.some((each) => each.scheme === scheme);
    return [...before.credentials.filter(isKept).map((kept) => ({ ...kept, secret: STORED })), ...credentials];
  }
  if (!stored || more || other) return credentials;
  return [{ ...stored, secret: given!.secret, prefix: given!.prefix ?? stored.prefix }];
}

/** A client certificate is a credential, so it stays only where calls go on to the origins that it was given for. */
function tlsOf(before: Connection, input: ConnectionInput, tools: Tool[]): ConnectionInput['tls'] {
  const { tls, baseUrl, headers = [] } = input;
  const isConfirmed = originsOf(tools, before).every((origin) => before.origins.includes(origin));
  if (!tls || !isConfirmed || baseUrl !== undefined || hostHeaderOf({ headers }) !== undefined) return tls;
  const { cert, key } = tls.cert === undefined && tls.key === undefined ? (before.tls ?? {}) : tls;
  return { ca: tls.ca ?? before.tls?.ca, cert, key };
}
