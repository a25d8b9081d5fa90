import { UsageFault } from '../base/fault.ts';
import type { SecretInput } from '../secrets/secret.ts';
import { parsePlacement } from '../tools/placement.ts';
import type { Credential } from '../upstream/connection.ts';
import type { ConnectionInput } from '../upstream/new-connection.ts';
import { readSecretLine } from './ask.ts';
import type { ConnectionFlags } from './flags.ts';
import { withOAuth } from './oauth-input.ts';

export async function connectionInput(flags: ConnectionFlags, readSecret = readSecretLine): Promise<ConnectionInput> {
  const { baseUrl, allowPrivate, timeout, caFile: ca, clientCert: cert, clientKey: key } = flags;
  return {
    baseUrl,
    allowPrivate,
    timeoutSeconds: timeout === undefined ? undefined : Number(timeout),
    headers: flags.header?.map(parseHeader),
    tls: (ca ?? cert ?? key) === undefined ? undefined : { ca, cert, key },
    ...withOAuth(flags, await credentialsOf(flags, readSecret)),
  };
}

export function parseHeader(text: string): { name: string; value: string } {
  const colon = text.indexOf(':');
  if (colon < 1) throw new UsageFault('--header takes "Name: value".');
  return { name: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim() };
}

/** The first `--auth` goes with the first secret, the second with the second. */
async function credentialsOf(
  flags: ConnectionFlags,
  readSecret: () => Promise<string>,
): Promise<Credential<SecretInput>[] | undefined> {
  const { auth = [], secretEnv = [], secretStdin, authPrefix: prefix } = flags;
  const count = secretEnv.length + (secretStdin ? 1 : 0);
  if (auth.includes('none')) {
    if (auth.length > 1) throw new UsageFault('--auth none cannot go with another --auth.');
    return [];
  }
  const placements = auth.map((text) => {
    const placement = parsePlacement(text);
    if (placement) return placement;
    throw new UsageFault('--auth takes bearer, basic, header:NAME, query:NAME, cookie:NAME or none.');
  });
  if ((placements.length > 0 && placements.length !== count) || (prefix !== undefined && count === 0)) {
    throw new UsageFault('Each --auth needs one secret: --secret-env VAR, or --secret-stdin.');
  }
  if (count === 0) return undefined;
  const held = secretEnv.map((text): Credential<SecretInput> => {
    const [, scheme, env = text] = /^(.+)=(\w+)$/.exec(text) ?? [];
    return { scheme, secret: { env } };
  });
  if (secretStdin) held.push({ secret: { value: await readSecret() } });
  return held.map((credential, index) => ({
    ...credential,
    placement: placements[index],
    prefix: index === 0 ? prefix : undefined,
  }));
}
