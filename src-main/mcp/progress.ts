import type { ProgressToken, ServerContext } from '@modelcontextprotocol/server';

const USUAL = 'Waiting for the API';
/** The first reports come soon, and later ones only have to show that the call is alive. */
const PAUSE_MS = { first: 100, longest: 2000 };

/** Reports on a call for as long as it runs. An API does not say how far it is, so there is a count and no total. */
export class Progress {
  readonly #request: ServerContext['mcpReq'];
  readonly #token: ProgressToken;
  #message = USUAL;
  #count = 0;
  #timer: NodeJS.Timeout;

  /** Nothing, where the client has not asked for progress. */
  static of({ mcpReq }: ServerContext): Progress | undefined {
    const token = mcpReq._meta?.progressToken;
    return token === undefined ? undefined : new Progress(mcpReq, token);
  }

  private constructor(request: ServerContext['mcpReq'], token: ProgressToken) {
    this.#request = request;
    this.#token = token;
    this.#timer = this.#later(PAUSE_MS.first);
  }

  say(message = USUAL): void {
    this.#message = message;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #later(pause: number): NodeJS.Timeout {
    return setTimeout(() => {
      const params = { progressToken: this.#token, progress: ++this.#count, message: this.#message };
      // A client that has gone needs no news.
      this.#request.notify({ method: 'notifications/progress', params }).catch(() => {});
      this.#timer = this.#later(Math.min(2 * pause, PAUSE_MS.longest));
    }, pause);
  }
}
