// One session for each connection to an MCP server, opened at the first call and shared by all callers.
import { cached } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { fingerprintOfDefinition } from '../../tools/fingerprint.ts';
import type { Connection } from '../connection.ts';
import { endpointOf } from './endpoint.ts';
import { isTimeout, Session, statusOf } from './session.ts';

/** A session, and what the server offers on it now, by the server's names. */
export interface Offer {
  session: Session;
  tools: Map<unknown, { definition: JsonObject; fingerprint: string }>;
}

/** Not every server says when its list changes, so it is read again before a call unless it is as fresh as this. */
const FRESH_MS = 1000;
const IDLE_MS = 10 * 60_000;
const links = new Map<string, Link>();
process.on('beforeExit', () => links.forEach((link) => link.close()));

export function linkTo(connection: Connection, url: URL): Link {
  const key = JSON.stringify([connection, url]);
  return cached(links, key, () => new Link(connection, url, () => links.delete(key)));
}

class Link {
  readonly #connection: Connection;
  readonly #url: URL;
  readonly #forget: () => void;
  #session?: Session;
  #offer?: Promise<Offer>;
  /** When the offer was asked for. Infinite until it has come. */
  #askedAt = 0;
  #hasChanged = false;
  #idle?: NodeJS.Timeout;

  constructor(connection: Connection, url: URL, forget: () => void) {
    this.#connection = connection;
    this.#url = url;
    this.#forget = forget;
  }

  offer(): Promise<Offer> {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => (this.#forget(), this.close()), IDLE_MS).unref();
    const now = Date.now();
    const isFresh = now < this.#askedAt + FRESH_MS && !this.#hasChanged && this.#session?.isClosed === false;
    if (this.#offer && (isFresh || this.#askedAt === Infinity)) return this.#offer;
    this.#askedAt = Infinity;
    this.#offer = this.#ask();
    this.#offer.then(
      () => (this.#askedAt = now),
      () => (this.#askedAt = 0),
    );
    return this.#offer;
  }

  /** After a failure, the next call finds out first whether the session still stands. */
  doubt(): void {
    this.#hasChanged = true;
  }

  close(): void {
    void this.#session?.close();
    this.#session = undefined;
  }

  async #ask(): Promise<Offer> {
    const wasOpen = this.#session?.isClosed === false;
    const session = wasOpen ? this.#session! : await this.#open();
    try {
      this.#hasChanged = false;
      const listed = await session.listTools(LIMITS.callSeconds);
      const entries = listed.map(
        (definition) => [definition.name, { definition, fingerprint: fingerprintOfDefinition(definition) }] as const,
      );
      return { session, tools: new Map(entries) };
    } catch (error) {
      // A server that was restarted has forgotten the session, and says so with one of these.
      const isForgotten = wasOpen && [400, 404].includes(statusOf(error) ?? 0);
      // One that has hung for as long as any call may take is started anew by the next call.
      if (isForgotten || isTimeout(error)) this.close();
      if (isForgotten) return this.#ask();
      throw new Fault(`The MCP server's tools cannot be listed: ${session.causeOf(error)}.`);
    }
  }

  async #open(): Promise<Session> {
    const endpoint = await endpointOf(this.#connection, this.#url);
    const session = await Session.open(endpoint, LIMITS.callSeconds).catch(({ message }: Error) =>
      Promise.reject(new Fault(`The MCP server cannot be reached: ${message}.`)),
    );
    session.client.setNotificationHandler('notifications/tools/list_changed', () => this.doubt());
    return (this.#session = session);
  }
}
