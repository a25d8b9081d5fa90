// One request to a token endpoint (RFC 6749, sections 4.1.3, 4.4 and 6). The OAuth libraries refuse a whole answer for
// one odd field, as many providers send, and would throw a rotated refresh token away with it.
import { Fault } from '../../base/fault.ts';
import { asObject, asText, type JsonObject } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import type { OAuth } from '../../secrets/oauth.ts';
import { readSecret } from '../../secrets/secret.ts';
import { FORM } from '../../tools/media-type.ts';
import { Redactor } from '../../tools/result/redact.ts';
import { routeOf, type Connection } from '../connection.ts';
import { Deadline } from '../deadline.ts';
import { redirected } from '../redirect.ts';
import { COMMON_HEADERS, send, SendFault } from '../send.ts';

export interface AccessToken {
  value: string;
  /** From when it is renewed before use. Absent where the provider did not say, so that only a 401 tells. */
  renewAt?: number;
}

export interface Granted {
  /** Or why the answer has none that can be used. */
  access: AccessToken | Fault;
  refresh?: string;
}

/** Longer than any call waits: giving up on a refresh that the provider has carried out loses the refresh token. */
const PATIENCE_SECONDS = 120;
const MOST_BYTES = 1024 * 1024;
const EARLY_SECONDS = 30;

export async function requestTokens(
  oauth: OAuth,
  connection: Connection,
  grant: Record<string, string>,
): Promise<Granted> {
  const { clientId, clientAuth } = oauth;
  const url = new URL((grant.refresh_token && oauth.refreshUrl) || oauth.tokenUrl);
  const secret = oauth.secret && (await readSecret(oauth.secret));
  const basic = secret && clientAuth !== 'post' && btoa([clientId, secret].map(encodeURIComponent).join(':'));
  const client = basic ? {} : { client_id: clientId, ...(secret && { client_secret: secret }) };
  // RFC 8707 has it in every request, where the other parameters go only to the one that starts a grant.
  const resource = oauth.parameters?.resource;
  const headers = { ...COMMON_HEADERS, Accept: 'application/json', 'Content-Type': FORM };
  const redactor = new Redactor(
    [secret, basic, grant.refresh_token, grant.code].filter((text) => typeof text === 'string'),
  );
  const failed = (cause: string): Fault => new Fault(`No OAuth token came from ${url.origin}${url.pathname}: ${cause}`);

  const askedAt = Date.now();
  const answer = await send(
    {
      method: 'POST',
      url,
      target: url.pathname + url.search,
      headers: basic ? { ...headers, Authorization: `Basic ${basic}` } : headers,
      body: new URLSearchParams({ ...(resource && { resource }), ...grant, ...client }).toString(),
    },
    {
      deadline: new Deadline(PATIENCE_SECONDS),
      mostBytes: MOST_BYTES,
      routeOf: () => routeOf(connection, url, true, connection.origins.includes(url.origin)),
      // The secrets are in the body, which a 307 would take along.
      redirect: (from, to, status) =>
        to.origin === url.origin && status >= 307 ? redirected(from, to, status, { query: [], redactor }) : '',
    },
  ).catch((error: unknown) =>
    Promise.reject(error instanceof SendFault ? failed(`${redactor.text(error.message)}.`) : error),
  );

  const fields = fieldsOf(answer.bytes.toString());
  const [value, refresh] = [fields.access_token, fields.refresh_token].map((token) => asText(token) || undefined);
  if (value === undefined) {
    const said = clip(
      redactor.text([fields.error, fields.error_description].map(asText).filter(Boolean).join(': ')),
      300,
    );
    const detail = answer.notFollowed === undefined ? said || 'no access token' : 'a redirect, which was not followed';
    return { refresh, access: failed(`it answered ${answer.status} (${detail}). ${adviceFor(fields.error, grant)}`) };
  }
  const seconds = Number(fields.expires_in);
  const renewAt = seconds > 0 ? askedAt + (seconds - Math.min(EARLY_SECONDS, seconds / 2)) * 1000 : undefined;
  return { access: { value, renewAt }, refresh };
}

/** Some providers answer with a form, whatever they are asked for. */
function fieldsOf(text: string): JsonObject {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return Object.fromEntries(new URLSearchParams(text));
  }
}

export const SIGN_IN = 'A person must sign in with "toolrack connections login GROUP".';

function adviceFor(error: unknown, grant: Record<string, string>): string {
  if (error === 'invalid_grant' && grant.refresh_token) return SIGN_IN;
  if (error === 'invalid_scope') return 'A person must correct the scopes (--scope).';
  if (error !== 'invalid_client') return 'Tell the person if this goes on.';
  return 'A person must check the client ID and secret, and how the provider takes them (--client-auth).';
}
