import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from './fault.ts';

const PATIENCE_SECONDS = 30;

/** Runs `work` while holding an OS lock on `file`. The OS lets go of it when the process ends, however it ends. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const { tryLock } = await import('fs-native-extensions');
  const descriptor = openSync(file, 'a+', 0o600);
  try {
    const deadline = Date.now() + PATIENCE_SECONDS * 1000;
    // Polling, because a blocking wait would take a pool thread that the holder may need in order to finish.
    while (!tryLock(descriptor)) {
      if (Date.now() > deadline) {
        throw new Fault(`Another Toolrack process has held ${file} for ${PATIENCE_SECONDS} s. Nothing was changed.`);
      }
      await sleep(10);
    }
    return await work();
  } finally {
    closeSync(descriptor);
  }
}
