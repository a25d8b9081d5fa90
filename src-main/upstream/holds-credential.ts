import { looksLikeSecret } from '../secrets/secret.ts';
import type { Scheme } from '../tools/model.ts';
import { replaceVariables } from '../tools/variables.ts';

/** An author is no credential, and neither is a key that only says where data belongs. */
export const CREDENTIAL_NAME =
  /auth(?!ors?(?![a-z]))|cookie|token|secret|passw|credential|signature|session|jwt|(?<!(?:idempotency|partition|sort|routing|cache|shard).?)key(?!word)/i;

/** Whether a value that a person wrote under this name spells out a credential, and does not just refer to one. */
export function holdsCredential(name: string, value: string, schemes: Scheme[] = []): boolean {
  const text = replaceVariables(value, () => '');
  if (text !== value) return looksLikeSecret(text);
  return (
    value !== '' &&
    (CREDENTIAL_NAME.test(name) ||
      /^(bearer|basic|token) /i.test(value) ||
      looksLikeSecret(value) ||
      schemes.some(
        ({ placement }) => placement?.kind === 'header' && placement.name.toLowerCase() === name.toLowerCase(),
      ))
  );
}
