import { cached } from '../base/collections.ts';
import { messageOf } from '../base/fault.ts';
import { startDemoApi } from '../demo/api.ts';
import { demoDocumentText } from '../demo/document.ts';
import type { Group } from '../library/model.ts';
import type { Library } from '../library/store.ts';
import type { Result } from './contract/requests.ts';

/** Below the range from which systems hand out ports, so it is likely to be free at the next start too. */
const PREFERRED_PORT = 7426;
const TITLE = (JSON.parse(demoDocumentText) as { info: { title: string } }).info.title;

/** The sample API, which runs for as long as the app does once it has been tried or saved. */
export class Sample {
  readonly #library: Library;
  /** Its URL, by the port that was asked for. */
  readonly #running = new Map<number, Promise<string>>();

  constructor(library: Library) {
    this.#library = library;
  }

  async start(): Promise<Result<'app.startSample'>> {
    const [saved] = this.#savedPorts().values();
    const baseUrl = await this.#on(saved ?? PREFERRED_PORT).catch(() => this.#on(0));
    return { baseUrl, source: { kind: 'url', url: `${baseUrl}/openapi.json` } };
  }

  /** Starts it wherever a saved group expects it. The group's page tells of a failure. */
  async resume(): Promise<void> {
    await Promise.all([...this.#savedPorts().keys()].map((group) => this.problemOf(group)));
  }

  /** Why a group cannot reach the sample, after one more try. Nothing for a group of any other API. */
  async problemOf(group: string): Promise<string | undefined> {
    const port = this.#savedPorts().get(group);
    try {
      if (port !== undefined) await this.#on(port);
    } catch (error) {
      return `The sample API could not start. ${messageOf(error)} Saving the sample again gives it another.`;
    }
  }

  #on(port: number): Promise<string> {
    return cached(this.#running, port, async () => {
      try {
        const { url } = await startDemoApi(port);
        this.#running.set(Number(new URL(url).port), Promise.resolve(url));
        return url;
      } catch (error) {
        this.#running.delete(port);
        throw error;
      }
    });
  }

  #savedPorts(): Map<string, number> {
    const ports = new Map<string, number>();
    for (const { name, title, connections } of this.#groups()) {
      const port = /^http:\/\/127\.0\.0\.1:(\d+)$/.exec(connections[0]?.baseUrl ?? '')?.[1];
      if (title === TITLE && port) ports.set(name, Number(port));
    }
    return ports;
  }

  #groups(): Group[] {
    try {
      return this.#library.read(({ root }) => root.groups);
    } catch {
      // The page reports a library that cannot be read.
      return [];
    }
  }
}
