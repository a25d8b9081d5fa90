import type { BrowserWindow } from 'electron';
import type { ReplyText } from './contract/bridge.ts';
import type { CheckedRequest, Handlers, Input } from './contract/requests.ts';
import { sendEvent } from './ipc.ts';
import { answer } from './reply.ts';
import { chooseManifestFile } from './dialogs.ts';
import { WorkerProcess } from './worker-process.ts';

/** Sends each request to the process that answers it. All that can take long is a worker's, so agents never wait. */
export class Router {
  readonly #handlers: Handlers<'app'>;
  readonly #library = new WorkerProcess('library worker');
  readonly #import: WorkerProcess;
  readonly #window: BrowserWindow;
  #saving?: Promise<ReplyText>;
  #hasDocument = false;

  constructor(window: BrowserWindow, handlers: Omit<Handlers<'app'>, 'app.closeImport'>) {
    this.#window = window;
    this.#import = new WorkerProcess('import worker', (stage) =>
      sendEvent(window.webContents, 'importProgress', stage),
    );
    this.#handlers = { ...handlers, 'app.closeImport': () => this.#closeImport() };
    // The page's first question is for the library: it starts while the page loads.
    this.#library.start();
  }

  /** One is kept ready, as starting it takes about as long as reading a large document. */
  prepareImport(): void {
    this.#import.start();
  }

  route(request: CheckedRequest): Promise<ReplyText> {
    if (request.name.startsWith('app.')) return answer(this.#handlers, request);
    if (request.name.startsWith('library.')) return this.#library.request(request);
    if (request.name === 'import.saveManifest') return this.#saveManifest(request.input as Input<typeof request.name>);
    if (request.name === 'import.open') {
      this.#closeImport();
      this.#hasDocument = true;
    }
    const reply = this.#import.request(request);
    if (request.name === 'import.save') this.#saving = reply;
    return reply;
  }

  /** Only a person says where a file is written. The page just suggests its name. */
  async #saveManifest({ choice, file: name }: Input<'import.saveManifest'>): Promise<ReplyText> {
    const file = await chooseManifestFile(this.#window, name);
    return file ? this.#import.request({ name: 'import.saveManifest', input: { choice, file } }) : '{}';
  }

  /** Ending the worker cancels its reading and frees the document. A save may finish, or it would strand a secret. */
  #closeImport(): void {
    if (!this.#hasDocument) return;
    this.#hasDocument = false;
    this.#import.stop(this.#saving);
    this.prepareImport();
  }
}
