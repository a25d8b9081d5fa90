import { app, type UtilityProcess } from 'electron';
import type { ServerState } from './contract/views.ts';
import { startUtility } from './utility.ts';

/** How long quitting waits for the server to finish what it is writing. */
const STOP_MS = 3000;

/** Runs server-process.ts, and knows what the window shows of it. */
export class Server {
  state: ServerState = { status: 'starting' };
  readonly #onChange: (state: ServerState) => void;
  #child?: UtilityProcess;

  constructor(onChange: (state: ServerState) => void) {
    this.#onChange = onChange;
    app.on('will-quit', (event) => {
      const child = this.#stop();
      if (!child) return;
      event.preventDefault();
      child.once('exit', () => app.quit());
      setTimeout(() => app.quit(), STOP_MS);
    });
  }

  start(): void {
    this.#set({ status: 'starting' });
    const child = startUtility('server.cjs', 'MCP server');
    this.#child = child;
    child.once('message', (state: ServerState) => {
      if (this.#child !== child) return;
      if (state.status === 'failed') this.#stop();
      this.#set(state);
    });
    child.once('exit', (code) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      // One that never came to serve would only fail again.
      if (this.state.status === 'serving') this.start();
      else this.#set({ status: 'failed', message: `The server stopped while it was starting (exit ${code}).` });
    });
  }

  retry(): void {
    if (this.state.status === 'failed') this.start();
  }

  #stop(): UtilityProcess | undefined {
    const child = this.#child;
    this.#child = undefined;
    child?.postMessage('stop');
    return child;
  }

  #set(state: ServerState): void {
    this.state = state;
    this.#onChange(state);
  }
}
