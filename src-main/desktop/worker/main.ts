import { Library } from '../../library/store.ts';
import { answer } from '../reply.ts';
import type { WorkerProgress, WorkerReply, WorkerRequest } from '../worker-process.ts';
import { importHandlers } from './import.ts';
import { libraryHandlers } from './library.ts';

const library = new Library();
const report = (stage: string): void => process.parentPort.postMessage({ stage } satisfies WorkerProgress);
const handlers = { ...importHandlers(library, report), ...libraryHandlers(library) };

process.parentPort.on('message', async ({ data }: { data: WorkerRequest }) => {
  process.parentPort.postMessage({ id: data.id, reply: await answer(handlers, data) } satisfies WorkerReply);
});
