import type { ReplyText } from './contract/bridge.ts';
import type { CheckedRequest, Handlers } from './contract/requests.ts';
import { answer } from './reply.ts';
import { WorkerProcess } from './worker-process.ts';

/** Sends each request to the process that answers it. All that can take long is a worker's, so agents never wait. */
export class Router {
  readonly #handlers: Handlers<'app'>;
  readonly #library = new WorkerProcess('library worker');
  readonly #import = new WorkerProcess('import worker');
  #saving?: Promise<ReplyText>;

  constructor(handlers: Omit<Handlers<'app'>, 'app.closeImport'>) {
    this.#handlers = { ...handlers, 'app.closeImport': () => this.#closeImport() };
    // The page's first question is for the library: it starts while the page loads.
    this.#library.start();
  }

  route(request: CheckedRequest): Promise<ReplyText> {
    if (request.name.startsWith('app.')) return answer(this.#handlers, request);
    if (request.name.startsWith('library.')) return this.#library.request(request);
    if (request.name === 'import.open') this.#closeImport();
    const reply = this.#import.request(request);
    if (request.name === 'import.save') this.#saving = reply;
    return reply;
  }

  /** Ending the worker cancels its reading and frees the document. A save may finish, or it would strand a secret. */
  #closeImport(): void {
    this.#import.stop(this.#saving);
  }
}
