import type { UtilityProcess } from 'electron';
import { Fault } from '../base/fault.ts';
import type { ReplyText } from './contract/bridge.ts';
import type { CheckedRequest } from './contract/requests.ts';
import { failureText } from './reply.ts';
import { startUtility } from './utility.ts';

export interface WorkerRequest extends CheckedRequest {
  id: number;
}

export interface WorkerReply {
  id: number;
  reply: ReplyText;
}

export interface WorkerProgress {
  stage: string;
}

interface Running {
  child: UtilityProcess;
  waiting: Map<number, (reply: ReplyText) => void>;
}

/**
 * Runs worker/main.ts, from the first request on and again after it has ended. A process and not a thread, so that a
 * document that exhausts its memory cannot take the server down with it.
 */
export class WorkerProcess {
  readonly #name: string;
  readonly #onProgress?: (stage: string) => void;
  #running?: Running;
  #lastId = 0;

  constructor(name: string, onProgress?: (stage: string) => void) {
    this.#onProgress = onProgress;
    this.#name = name;
  }

  request(request: CheckedRequest): Promise<ReplyText> {
    const { child, waiting } = this.start();
    const id = ++this.#lastId;
    child.postMessage({ ...request, id } satisfies WorkerRequest);
    return new Promise((resolve) => waiting.set(id, resolve));
  }

  start(): Running {
    if (this.#running) return this.#running;
    const child = startUtility('worker.cjs', this.#name);
    const running: Running = { child, waiting: new Map() };
    child.on('message', (message: WorkerReply | WorkerProgress) => {
      if ('stage' in message) return this.#running === running && this.#onProgress?.(message.stage);
      running.waiting.get(message.id)?.(message.reply);
      running.waiting.delete(message.id);
    });
    child.once('exit', (code) => {
      if (this.#running === running) this.#running = undefined;
      const fault = new Fault(`The ${this.#name} stopped before it had answered (exit ${code}). Try again.`);
      for (const resolve of running.waiting.values()) resolve(failureText(fault));
    });
    return (this.#running = running);
  }

  /** Ends the process once `after` has settled. A request made meanwhile goes to a new one. */
  stop(after?: Promise<unknown>): void {
    const child = this.#running?.child;
    this.#running = undefined;
    void Promise.resolve(after).then(() => {
      // One that is still being spawned cannot be killed yet.
      if (child && !child.kill()) child.once('spawn', () => child.kill());
    });
  }
}
