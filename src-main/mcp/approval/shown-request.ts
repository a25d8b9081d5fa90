import { createHash } from 'node:crypto';
import { plural } from '../../base/text.ts';
import type { Outgoing } from '../../upstream/exchange.ts';
import { requestText } from '../../upstream/request-text.ts';

const MOST_CHARACTERS = 200_000;
/** What would show as nothing, or would turn the text around it. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** The request for a person to judge. Its arguments are the agent's, which may have written them to mislead. */
export function shownRequest(request: Outgoing): string {
  const text = requestText(request).replaceAll('\r\n', '\n');
  const shown = text.slice(0, MOST_CHARACTERS).replace(UNSEEN, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`);
  if (text.length <= MOST_CHARACTERS) return shown;
  return `(Too long to show in full: the last ${plural(text.length - MOST_CHARACTERS, 'character')} are left out.)\n${shown}`;
}

/** The same for two requests that differ at most in a multipart boundary, which is drawn anew each time. */
export function fingerprintOf(request: Outgoing): string {
  const head = requestText({ ...request, body: undefined });
  const boundary = /^content-type: multipart\/.*boundary=(\S+)$/im.exec(head)?.[1];
  const whole = `${head}\n\n${Buffer.from(request.body ?? '').toString('latin1')}`;
  return createHash('sha256')
    .update(boundary ? whole.replaceAll(boundary, '') : whole)
    .digest('hex');
}
