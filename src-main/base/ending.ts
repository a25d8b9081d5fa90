// What must happen before the process ends, also where a signal ends it.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const unfinished = new Set<Promise<unknown>>();
const cleanUps = new Set<() => void>();
let isListening = false;
let isEnding = false;

function cleanUp(): void {
  for (const each of cleanUps) each();
}

async function endBy(signal: NodeJS.Signals): Promise<void> {
  // Another listener has taken it upon itself to end the process, and waits for `allFinished`.
  if (process.listenerCount(signal) > 1) return;
  // A second signal means it.
  if (!isEnding) {
    isEnding = true;
    await allFinished();
  }
  cleanUp();
  for (const name of SIGNALS) process.off(name, endBy);
  process.kill(process.pid, signal);
}

function listen(): void {
  if (isListening) return;
  isListening = true;
  process.on('exit', cleanUp);
  // In first place, so that it also sees a listener that only listens once.
  for (const signal of SIGNALS) process.prependListener(signal, endBy);
}

/** For work whose result cannot be had a second time. A signal that would end the process waits until it has settled. */
export function mustFinish<T>(work: Promise<T>): Promise<T> {
  listen();
  const settled: Promise<unknown> = Promise.allSettled([work]).then(() => unfinished.delete(settled));
  unfinished.add(settled);
  return work;
}

export function hasUnfinished(): boolean {
  return unfinished.size > 0;
}

/** To be awaited before ending the process on purpose. */
export async function allFinished(): Promise<void> {
  while (unfinished.size > 0) await Promise.all(unfinished);
}

export function exitWhenFinished(code?: number): void {
  void allFinished().then(() => process.exit(code));
}

/** Gives the function that takes it back. */
export function atEnd(action: () => void): () => void {
  listen();
  cleanUps.add(action);
  return () => void cleanUps.delete(action);
}
