import { Fault } from '../base/fault.ts';

/** The time that one call has for all of its steps. */
export class Deadline {
  readonly #end: number;

  constructor(
    readonly seconds: number,
    readonly signal?: AbortSignal,
  ) {
    this.#end = performance.now() + seconds * 1000;
  }

  get millisecondsLeft(): number {
    return Math.max(1, Math.ceil(this.#end - performance.now()));
  }

  get isPast(): boolean {
    return performance.now() >= this.#end;
  }

  /** Stops waiting for work that is shared with other calls, and so goes on. `what` names it in the fault. */
  wait<T>(work: Promise<T>, what: string): Promise<T> {
    const { signal, seconds } = this;
    return new Promise((resolve, reject) => {
      const end = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
      };
      const giveUp = (): void => {
        end();
        reject(
          new Fault(
            signal?.aborted ? 'The call was cancelled.' : `The call timed out after ${seconds} s, waiting for ${what}.`,
          ),
        );
      };
      const timer = setTimeout(giveUp, this.millisecondsLeft);
      signal?.addEventListener('abort', giveUp);
      if (signal?.aborted) giveUp();
      work.then(resolve, reject).finally(end);
    });
  }
}
