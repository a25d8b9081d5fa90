import { Library } from '../../library/store.ts';
import { answer } from '../reply.ts';
import type { WorkerProgress, WorkerReply, WorkerRequest } from '../worker-process.ts';

const library = new Library();
const report = (stage: string): void => process.parentPort.postMessage({ stage } satisfies WorkerProgress);

// Each worker loads only its own half. The sidebar waits for the overview, so that is loaded before the library's rest.
const isImport = process.argv.includes('import worker');
const first: Promise<Parameters<typeof answer>[0]> = isImport
  ? import('./import.ts').then(({ importHandlers }) => importHandlers(library, report))
  : import('./library/overview.ts').then(({ overviewHandlers }) => overviewHandlers(library));
let rest: typeof first | undefined;

process.parentPort.on('message', async ({ data }: { data: WorkerRequest }) => {
  const handlers =
    data.name in (await first)
      ? first
      : (rest ??= import('./library.ts').then(({ libraryHandlers }) => libraryHandlers(library)));
  process.parentPort.postMessage({ id: data.id, reply: await answer(await handlers, data) } satisfies WorkerReply);
});
