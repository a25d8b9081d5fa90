import { join } from 'node:path';
import { utilityProcess, type UtilityProcess } from 'electron';

/** Starts one of the build's programs in a process of its own. `name` is its only argument, and what the system lists. */
export function startUtility(program: string, name: string): UtilityProcess {
  const child = utilityProcess.fork(join(import.meta.dirname, program), [name], { serviceName: name });
  // Running out of memory comes as this event, before the exit. Unheard, it would be thrown in the main process.
  return child.on('error', (type, location) => console.error(`The ${name} failed: ${type} in ${location}.`));
}
