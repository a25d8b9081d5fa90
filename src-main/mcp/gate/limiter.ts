import { LIMITS } from '../../base/limits.ts';
import { plural } from '../../base/text.ts';
import type { CallerSettings } from '../../library/gateway-format.ts';

export type CallLimits = Pick<CallerSettings, 'callsInFlight' | 'callsPerMinute'>;

export interface Excess {
  message: string;
  retrySeconds: number;
}

/** Counts one caller's calls. The rate is a bucket that holds a minute's calls, and empties evenly. */
export class Limiter {
  #inFlight = 0;
  #used = 0;
  #usedAt = 0;
  /** Calls that wait for a person. */
  waiting = 0;

  /** Why no further call may start now. */
  excess(
    { callsInFlight = LIMITS.callsInFlight, callsPerMinute }: CallLimits,
    now = performance.now(),
  ): Excess | undefined {
    if (this.#inFlight >= callsInFlight) {
      const message = `Nothing was sent: this agent may have ${plural(callsInFlight, 'call')} in flight. Wait for one to end.`;
      return { message, retrySeconds: 1 };
    }
    const drained = callsPerMinute === undefined ? Infinity : ((now - this.#usedAt) * callsPerMinute) / 60_000;
    this.#used = Math.max(0, Math.min(this.#used, callsPerMinute ?? 0) - drained);
    this.#usedAt = now;
    if (callsPerMinute === undefined || this.#used + 1 <= callsPerMinute) return undefined;
    const retrySeconds = Math.ceil(((this.#used + 1 - callsPerMinute) * 60) / callsPerMinute);
    const message = `Nothing was sent: this agent may make ${plural(callsPerMinute, 'call')} a minute. Try again in ${retrySeconds} s.`;
    return { message, retrySeconds };
  }

  start(): void {
    this.#inFlight++;
    this.#used++;
  }

  end(): void {
    this.#inFlight--;
  }
}
