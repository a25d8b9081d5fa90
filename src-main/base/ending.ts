// What must happen before the process ends, also where a signal ends it.
import { setTimeout as sleep } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 1000;
/** For the calls that a closing has cancelled to notice it, and to log themselves. */
const CANCELLING_MS = 50;
const unfinished = new Set<Promise<unknown>>();
const inThreads = new Set<Promise<unknown>>();
const closings = new Set<() => Promise<unknown>>();
const cleanUps = new Set<() => void>();
let isListening = false;
let isEnding = false;

function cleanUp(): void {
  for (const each of cleanUps) each();
}

async function windDown(): Promise<void> {
  if (closings.size > 0) {
    const closed = Promise.allSettled([...closings].map((close) => close()));
    closings.clear();
    await Promise.race([closed, sleep(GRACE_MS)]);
    await sleep(CANCELLING_MS);
  }
  await allFinished();
}

async function endBy(signal: NodeJS.Signals): Promise<void> {
  // Another listener has taken it upon itself to end the process, with `exitWhenFinished`.
  if (process.listenerCount(signal) > 1) return;
  // A second signal means it.
  if (!isEnding) {
    isEnding = true;
    await windDown();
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

function keepIn<T>(pending: Set<Promise<unknown>>, work: Promise<T>): Promise<T> {
  const settled: Promise<unknown> = Promise.allSettled([work]).then(() => pending.delete(settled));
  pending.add(settled);
  return work;
}

/** For work whose result cannot be had a second time. A signal that would end the process waits until it has settled. */
export function mustFinish<T>(work: Promise<T>): Promise<T> {
  listen();
  return keepIn(unfinished, work);
}

/** For work in Node's pool of threads that may never return. `process.exit` would wait for it as long. */
export function mayBlockExit<T>(work: Promise<T>): Promise<T> {
  return keepIn(inThreads, work);
}

/** For when nothing is left to do. Such work would keep the process alive. */
export function exitIfBlocked(): void {
  if (inThreads.size > 0) exitWhenFinished();
}

export function hasUnfinished(): boolean {
  return unfinished.size > 0;
}

/** To be awaited before ending the process on purpose. */
export async function allFinished(): Promise<void> {
  while (unfinished.size > 0) await Promise.all(unfinished);
}

export function exitWhenFinished(code?: number): void {
  void windDown().then(async () => {
    await Promise.race([Promise.all(inThreads), sleep(GRACE_MS)]);
    if (inThreads.size === 0) process.exit(code);
    cleanUp();
    process.kill(process.pid, 'SIGKILL');
  });
}

/** For a server, so that its calls in flight end in order. Gives the function that takes it back. */
export function closeBeforeEnd(close: () => Promise<unknown>): () => void {
  listen();
  closings.add(close);
  return () => void closings.delete(close);
}

/** The last that the process does, unless it is killed. */
export function atEnd(action: () => void): void {
  listen();
  cleanUps.add(action);
}
