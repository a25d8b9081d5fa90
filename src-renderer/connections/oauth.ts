import type { ConnectionChoice, ConnectionView } from '../app/api.ts';

type Stored = ConnectionView['oauth'];
type Choice = NonNullable<ConnectionChoice['oauth']>;

export type OAuthFields = Pick<Choice, 'flow'> &
  Record<'clientId' | 'tokenUrl' | 'authorizationUrl' | 'redirectUri' | 'scopes', string>;

export function oauthFieldsOf(stored: Stored): OAuthFields {
  const {
    flow = 'authorization-code',
    clientId = '',
    tokenUrl = '',
    authorizationUrl = '',
    redirectUri = '',
  } = stored ?? {};
  return { flow, clientId, tokenUrl, authorizationUrl, redirectUri, scopes: stored?.scopes.join(' ') ?? '' };
}

/** An empty field is left to the document. What only the command can set stays while the token URL does. */
export function oauthChoice(fields: OAuthFields, secret: NonNullable<Choice['secret']>, stored: Stored): Choice {
  const given = (text: string): string | undefined => text.trim() || undefined;
  const { flow, clientId } = fields;
  const isCode = flow === 'authorization-code';
  const tokenUrl = given(fields.tokenUrl);
  return {
    ...(stored?.tokenUrl === tokenUrl && stored),
    flow,
    clientId,
    tokenUrl,
    // Only a client that a person signs in to can do without one.
    secret: isCode && Object.values(secret)[0] === '' ? undefined : secret,
    authorizationUrl: isCode ? given(fields.authorizationUrl) : undefined,
    redirectUri: isCode ? given(fields.redirectUri) : undefined,
    scopes: fields.scopes.match(/\S+/g) ?? undefined,
  };
}
