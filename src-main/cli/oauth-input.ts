import { UsageFault } from '../base/fault.ts';
import type { ConnectionInput } from '../upstream/new-connection.ts';
import type { ConnectionFlags } from './flags.ts';
import { pairsFrom } from './values.ts';

type Auth = Pick<ConnectionInput, 'credentials' | 'oauth'>;

/** With `--client-id`, the secret that has no other place is the client secret. */
export function withOAuth(flags: ConnectionFlags, credentials: Auth['credentials']): Auth {
  const { clientId, oauthFlow: flow, tokenUrl, refreshUrl, authorizationUrl, redirectUri, clientAuth } = flags;
  const parameters = flags.oauthParam && Object.fromEntries(pairsFrom(flags.oauthParam, '--oauth-param', 'NAME'));
  const given = {
    flow,
    tokenUrl,
    refreshUrl,
    authorizationUrl,
    redirectUri,
    clientAuth,
    scopes: flags.scope,
    parameters,
  };
  if (clientId === undefined) {
    if (Object.values(given).some((value) => value !== undefined))
      throw new UsageFault('The OAuth flags need --client-id ID.');
    return { credentials };
  }
  if (flags.auth?.includes('none')) throw new UsageFault('--auth none cannot go with --client-id.');
  const [own, second] = (credentials ?? []).filter(
    ({ scheme, placement }) => !scheme && (placement?.kind ?? 'bearer') === 'bearer',
  );
  if (second) throw new UsageFault('One secret is the client secret. Say which scheme each other is for (SCHEME=VAR).');
  return {
    credentials: credentials?.filter((credential) => credential !== own),
    oauth: { clientId, secret: own?.secret, ...given },
  };
}
