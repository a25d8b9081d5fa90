import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstLine, outputOf, startDaemon } from '../build/processes.ts';
import { TOOLRACK } from './measure.ts';

/** A library in a temporary folder, and an API in a process of its own. */
export interface Workbench {
  folder: string;
  env: NodeJS.ProcessEnv;
  apiUrl: string;
  /** The flags that lead to the API. */
  connection: string[];
  toolrack(...args: string[]): string;
  /** Starts `node ARGS`, whose first line is its URL. */
  serve(args: string[]): Promise<{ url: string; pid: number }>;
  atEnd(stop: () => Promise<unknown>): void;
}

export async function withWorkbench(work: (bench: Workbench) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'toolrack-bench-'));
  const env = { ...process.env, TOOLRACK_HOME: join(folder, 'library'), no_proxy: '127.0.0.1' };
  const stops: (() => Promise<unknown>)[] = [];
  const serve: Workbench['serve'] = async (args) => {
    const daemon = startDaemon(process.execPath, args, { env });
    stops.push(daemon.stop);
    return { url: await daemon.until(firstLine), pid: daemon.child.pid! };
  };
  try {
    const { url: apiUrl } = await serve([...process.execArgv, join(import.meta.dirname, 'upstream.ts')]);
    await work({
      folder,
      env,
      apiUrl,
      connection: ['--base-url', apiUrl, '--allow-private'],
      toolrack: (...args) => outputOf(process.execPath, [TOOLRACK, ...args], { env, maxBuffer: 2 ** 28 } as object),
      serve,
      atEnd: (stop) => void stops.push(stop),
    });
    console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}.`);
  } finally {
    for (const stop of stops.reverse()) await stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
