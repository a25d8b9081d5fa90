import type { ConnectionChoice, ConnectionView, SecretChoice } from '../app/api.ts';
import type { Pair } from '../ui/Pairs.svelte';

type Stored = ConnectionView['oauth'];
type Choice = NonNullable<ConnectionChoice['oauth']>;

export type OAuthFields = Required<Omit<Choice, 'secret' | 'scopes' | 'parameters'>> & {
  scopes: string;
  parameters: Pair[];
};

export function oauthFieldsOf(stored: Stored): OAuthFields {
  return {
    flow: stored?.flow ?? 'authorization-code',
    clientId: stored?.clientId ?? '',
    clientAuth: stored?.clientAuth ?? 'basic',
    tokenUrl: stored?.tokenUrl ?? '',
    refreshUrl: stored?.refreshUrl ?? '',
    authorizationUrl: stored?.authorizationUrl ?? '',
    redirectUri: stored?.redirectUri ?? '',
    scopes: stored?.scopes.join(' ') ?? '',
    parameters: Object.entries(stored?.parameters ?? {}).map(([name, value]) => ({ name, value })),
  };
}

/** An empty field is left to the document. Untouched fields give what is stored, so that a sign-in lasts. */
export function oauthChoice(fields: OAuthFields, secret: SecretChoice, stored: Stored): Choice {
  const { flow, clientId, clientAuth } = fields;
  const isCode = flow === 'authorization-code';
  const forCode = (text: string): string | undefined => (isCode && text.trim()) || undefined;
  const parameters = fields.parameters.filter(({ name }) => name.trim()).map(({ name, value }) => [name.trim(), value]);
  return {
    flow,
    clientId,
    clientAuth: clientAuth === 'basic' && !stored?.clientAuth ? undefined : clientAuth,
    // Only a client that a person signs in to can do without one.
    secret: isCode && Object.values(secret)[0] === '' ? undefined : secret,
    tokenUrl: fields.tokenUrl.trim() || undefined,
    refreshUrl: forCode(fields.refreshUrl),
    authorizationUrl: forCode(fields.authorizationUrl),
    redirectUri: forCode(fields.redirectUri),
    scopes: fields.scopes.match(/\S+/g) ?? (stored?.scopes.length === 0 ? [] : undefined),
    parameters: parameters.length > 0 ? Object.fromEntries(parameters) : undefined,
  };
}
