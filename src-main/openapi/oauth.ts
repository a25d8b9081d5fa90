import type { OAuthFlows } from '../tools/model.ts';
import type { Node } from './node.ts';

/** What a security scheme says of the two flows that Toolrack has, in either dialect. */
export function readFlows(scheme: Node): OAuthFlows | undefined {
  const type = scheme.at('type').text?.toLowerCase();
  if (type === 'openidconnect') return {};
  if (type !== 'oauth2') return undefined;
  const flowNamed = (...names: string[]): Node =>
    names.includes(scheme.at('flow').text ?? '') ? scheme : scheme.at('flows').at(names[0]!);
  const urlsOf = (flow: Node): OAuthFlows['authorizationCode'] => {
    const [tokenUrl, refreshUrl, authorizationUrl] = ['tokenUrl', 'refreshUrl', 'authorizationUrl'].map(
      (key) => flow.at(key).text?.trim() || undefined,
    );
    const offline = flow.at('scopes').at('offline_access').exists || undefined;
    return flow.exists ? { tokenUrl, refreshUrl, authorizationUrl, offline } : undefined;
  };
  return {
    clientCredentials: urlsOf(flowNamed('clientCredentials', 'application')),
    authorizationCode: urlsOf(flowNamed('authorizationCode', 'accessCode')),
  };
}
