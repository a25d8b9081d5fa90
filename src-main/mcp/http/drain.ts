import type { Server, ServerResponse } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** A request that was on its way when the port closed has this long to arrive. */
const QUIET_MS = 200;

/** Lets a server stop without failing a request. */
export class Drain {
  isDraining = false;
  readonly #server: Server;
  readonly #open = new Set<ServerResponse>();

  constructor(server: Server) {
    this.#server = server;
  }

  hold(response: ServerResponse): void {
    if (this.isDraining) response.shouldKeepAlive = false;
    this.#open.add(response);
    response.once('close', () => this.#open.delete(response));
  }

  /** For a stream that only listens, and so would never end. */
  release(response: ServerResponse): void {
    this.#open.delete(response);
  }

  /** Takes no more connections, and waits for what is open, but no longer than `seconds`. */
  async run(seconds: number): Promise<void> {
    this.isDraining = true;
    for (const response of this.#open) response.shouldKeepAlive = false;
    await this.#takeWaitingConnections();
    // The HTTP server's own `close` also cuts idle connections, on which a request may be under way.
    const unconnected = new Promise((resolve) => NetServer.prototype.close.call(this.#server, resolve));
    const deadline = Date.now() + seconds * 1000;
    do await (this.#open.size > 0 ? sleep(QUIET_MS) : Promise.race([sleep(QUIET_MS), unconnected]));
    while (this.#open.size > 0 && Date.now() < deadline);
  }

  /** Closing the port resets the connections that the system has accepted and Node has not yet taken. */
  async #takeWaitingConnections(): Promise<void> {
    const deadline = Date.now() + 1000;
    let hasTaken = true;
    this.#server.on('connection', () => (hasTaken = true));
    await nextTurn();
    while (hasTaken && Date.now() < deadline) {
      hasTaken = false;
      await nextTurn();
    }
  }
}
