import { messageOf } from '../base/fault.ts';
import type { Library } from '../library/store.ts';
import { serverPort } from '../mcp/port.ts';
import type { ServerState } from './contract/views.ts';
import { withoutFlags } from './reply.ts';

/** The MCP server, and what the window shows of it. */
export class Server {
  state: ServerState = { status: 'starting' };
  readonly #library: Library;
  readonly #onChange: (state: ServerState) => void;

  constructor(library: Library, onChange: (state: ServerState) => void) {
    this.#library = library;
    this.#onChange = onChange;
  }

  async start(): Promise<void> {
    this.#set({ status: 'starting' });
    try {
      // Loaded late, so that the window need not wait for the MCP SDK.
      const { serveHttp } = await import('../mcp/http.ts');
      const { url } = await serveHttp(this.#library, serverPort());
      this.#set({ status: 'serving', url });
    } catch (error) {
      this.#set({ status: 'failed', message: withoutFlags(messageOf(error)) });
    }
  }

  async retry(): Promise<void> {
    if (this.state.status === 'failed') await this.start();
  }

  /** Where clients reach it, or will once it has started. */
  url(): string {
    return this.state.status === 'serving' ? this.state.url : `http://127.0.0.1:${serverPort()}/mcp`;
  }

  #set(state: ServerState): void {
    this.state = state;
    this.#onChange(state);
  }
}
