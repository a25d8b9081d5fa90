import { Fault } from '../base/fault.ts';
import type { Deadline } from './deadline.ts';

const CHECK_MS = 20;
const running = new Set<Stopper>();
let timer: NodeJS.Timeout | undefined;

function checkAll(): void {
  for (const stopper of running) stopper.check();
  timer = running.size > 0 ? timer!.refresh() : undefined;
}

/**
 * Ends a call's requests when its time is up or it is cancelled. One timer looks at all calls, as a timer and a
 * listener for each would be a tenth of the cost of a fast one.
 */
export class Stopper {
  onStop?: (reason: Error) => void;
  readonly #deadline: Deadline;
  #signal?: AbortSignal;

  constructor(deadline: Deadline) {
    this.#deadline = deadline;
    running.add(this);
    timer ??= setTimeout(checkAll, CHECK_MS).unref();
  }

  /** Why the call must not go on, as of now. `onStop` hears it first. */
  readonly check = (): Error | undefined => {
    const { signal, seconds, isPast } = this.#deadline;
    if (!signal?.aborted && !isPast) return undefined;
    const reason = new Fault(signal?.aborted ? 'the call was cancelled' : `the call timed out after ${seconds} s`);
    this.onStop?.(reason);
    return reason;
  };

  /**
   * Waits for a dispatcher that is not at hand. A cancellation is heard at once from then on, as that of an export
   * cannot ask again just before it sends.
   */
  race<T>(work: Promise<T>): Promise<T> {
    this.#signal = this.#deadline.signal;
    this.#signal?.addEventListener('abort', this.check);
    return new Promise((resolve, reject) => {
      this.onStop = reject;
      work.then(resolve, reject);
    });
  }

  end(): void {
    running.delete(this);
    this.#signal?.removeEventListener('abort', this.check);
  }
}
