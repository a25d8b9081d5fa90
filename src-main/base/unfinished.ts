// Work that must not be cut short, as its result cannot be had a second time.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const unfinished = new Set<Promise<unknown>>();
let postponed: NodeJS.Signals | undefined;

function postpone(signal: NodeJS.Signals): void {
  // Another listener has taken it upon itself to end the process, and waits for `allFinished`.
  if (process.listenerCount(signal) > 1) return;
  // A second signal means it.
  if (postponed) release();
  postponed = signal;
}

function release(): void {
  for (const signal of SIGNALS) process.off(signal, postpone);
  if (postponed) process.kill(process.pid, postponed);
}

/** A signal that would end the process waits until `work` has settled. */
export function mustFinish<T>(work: Promise<T>): Promise<T> {
  // In first place, so that it also sees a listener that only listens once.
  if (unfinished.size === 0) for (const signal of SIGNALS) process.prependListener(signal, postpone);
  const settled = Promise.allSettled([work]).then(() => {
    unfinished.delete(settled);
    if (unfinished.size === 0) release();
  });
  unfinished.add(settled);
  return work;
}

/** To be awaited before ending the process on purpose. */
export async function allFinished(): Promise<void> {
  while (unfinished.size > 0) await Promise.all(unfinished);
}
