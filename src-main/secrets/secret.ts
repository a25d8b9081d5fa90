import { Fault, UsageFault } from '../base/fault.ts';
import { getFromKeychain } from './keychain.ts';
import type { OAuth } from './oauth.ts';

/** Where a secret is. These are the only forms that may be written to a file. */
export type SecretReference = { env: string } | { keychain: string };

/** What a person gives: a variable's name, or the secret itself, which stays in memory until it is in the keychain. */
export type SecretInput = { env: string } | { value: string };

/** A person's text with secret variables in it. It is put together for a call, and never stored. */
export type ComposedSecret = { parts: (string | Secret)[] };

/** An access token, which is fetched when a call needs it. */
export type OAuthSecret = { oauth: OAuth };

export type Secret = SecretReference | SecretInput | ComposedSecret | OAuthSecret;

export function checkSecretInput(secret: SecretInput): void {
  if ('value' in secret) {
    if (secret.value.trim() === '') throw new UsageFault('The secret is empty.');
  } else if (!/^[A-Za-z_]\w*$/.test(secret.env) || looksLikeSecret(secret.env)) {
    // The text is not repeated: it may well be the secret, given in place of its variable's name.
    throw new UsageFault('An environment reference is the name of a variable, such as API_TOKEN, and not its value.');
  }
}

/** True of text with a long unbroken run of letters and digits that no word or name would have. */
export function looksLikeSecret(text: string): boolean {
  return (text.match(/[A-Za-z\d]{16,}/g) ?? []).some((run) => (run.match(/[A-Za-z]\d|\d[A-Za-z]/g) ?? []).length >= 3);
}

/** What a person gave. For OAuth that is the client secret, which is empty for a public client. */
export async function readSecret(secret: Secret): Promise<string> {
  if ('oauth' in secret) return secret.oauth.secret ? readSecret(secret.oauth.secret) : '';
  if ('parts' in secret) {
    const parts = await Promise.all(secret.parts.map((part) => (typeof part === 'string' ? part : readSecret(part))));
    return parts.join('');
  }
  if ('keychain' in secret) return getFromKeychain(secret.keychain);
  // A pasted or piped secret often drags a space or a line end along.
  if ('value' in secret) return secret.value.trim();
  const value = process.env[secret.env]?.trim();
  if (value) return value;
  throw new Fault(`The environment variable ${secret.env}, which should hold the API's secret, is empty or not set.`);
}

export function describeSecret(secret: Secret): string {
  if ('oauth' in secret) return 'the OAuth access token';
  return 'env' in secret ? `$${secret.env}` : 'the keychain';
}
