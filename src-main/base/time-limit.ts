import { createContext, Script } from 'node:vm';
import { lazy } from './collections.ts';
import { codeOf } from './fault.ts';

/** Here only for its timeout, which can stop code that never yields. No text of a caller's is run. */
const timer = lazy(() => ({ script: new Script('work()'), context: createContext({}) }));

/** Runs `work`, and throws if it takes longer than it may. */
export function within<T>(milliseconds: number, work: () => T): T {
  const { script, context } = timer();
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds }) as T;
  } finally {
    context.work = undefined;
  }
}

export function isTimeUp(error: unknown): boolean {
  return codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
}
