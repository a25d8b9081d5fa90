import { Library } from '../../library/store.ts';
import { answer } from '../reply.ts';
import type { WorkerProgress, WorkerReply, WorkerRequest } from '../worker-process.ts';

const library = new Library();
const report = (stage: string): void => process.parentPort.postMessage({ stage } satisfies WorkerProgress);
// Each worker loads only its own half.
const handlers = process.argv.includes('import worker')
  ? import('./import.ts').then(({ importHandlers }) => importHandlers(library, report))
  : import('./library.ts').then(({ libraryHandlers }) => libraryHandlers(library));

process.parentPort.on('message', async ({ data }: { data: WorkerRequest }) => {
  process.parentPort.postMessage({ id: data.id, reply: await answer(await handlers, data) } satisfies WorkerReply);
});
