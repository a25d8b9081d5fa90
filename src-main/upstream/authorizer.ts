import { Fault } from '../base/fault.ts';
import type { Scheme } from '../tools/model.ts';
import { chooseAuth } from './choose-auth.ts';
import { oauthOf, type Connection } from './connection.ts';
import { additionsFor, type Additions } from './credentials.ts';

/** Keeps what a connection adds to the requests of one tool, and makes it anew when an OAuth token has changed. */
export class Authorizer {
  /** What was last given out. */
  latest?: Additions;
  /** Its token comes from OAuth, so it may take a while, and a 401 is worth one more try. */
  readonly renews: boolean;

  constructor(
    readonly security: Scheme[][] | undefined,
    readonly connection: Connection,
    readonly url: URL,
  ) {
    this.renews = chooseAuth(security, connection).uses.some(({ secret }) => 'oauth' in secret);
  }

  /** `refused` is what the API has just answered with a 401. */
  async additions(refused?: Additions): Promise<Additions> {
    const { security, connection, latest } = this;
    if (latest && !this.renews) return latest;
    if (!latest) await this.#checkOrigin();
    const token = this.renews
      ? await (await import('./oauth/tokens.ts')).accessToken(oauthOf(connection)!, connection, refused?.token)
      : undefined;
    if (latest && latest.token === token) return latest;
    return (this.latest = await additionsFor(security, connection, { token, formerToken: latest?.token }));
  }

  async #checkOrigin(): Promise<void> {
    const { security, connection, url } = this;
    // A command's secrets were confirmed with the command.
    if (connection.origins.includes(url.origin) || (connection.command && url.origin === 'null')) return;
    const { hasSecret } = await additionsFor(security, connection, { masked: true });
    if (!hasSecret && !connection.tls?.cert) return;
    throw new Fault(
      `The connection's secret is not confirmed for ${url.origin}. A person must give it again for that origin.`,
    );
  }
}
