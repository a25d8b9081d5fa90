// Usage: npm run corpus [-- PART_OF_A_FILE_NAME]
// Turns every document of APIs.guru into tools, under a 1 GiB heap. Makes no request.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { corpusFolder } from './corpus-folder.ts';
import type { Report } from './corpus-worker.ts';

const HANG_SECONDS = 120;
const GOAL = 0.999;

const folder = corpusFolder();
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.json') && name !== '_index.json' && name.includes(process.argv[2] ?? ''))
  .sort();

let worker: ChildProcess | undefined;

async function reportOn(name: string): Promise<Report> {
  worker ??= fork(join(import.meta.dirname, 'corpus-worker.ts'), {
    execArgv: [...process.execArgv, '--max-old-space-size=1024'],
  });
  const current = worker;
  const done = new AbortController();
  const timer = setTimeout(() => current.kill('SIGKILL'), HANG_SECONDS * 1000);
  current.send(join(folder, name));
  const [report] = await Promise.race([
    once(current, 'message', done),
    once(current, 'exit', done).then(([, signal]): [Report] => {
      worker = undefined;
      return [{ ready: 0, degraded: 0, unsupported: [], faults: [signal === 'SIGKILL' ? 'a hang' : 'a crash'] }];
    }),
  ]);
  clearTimeout(timer);
  done.abort();
  return report as Report;
}

const total = { ready: 0, degraded: 0, unsupported: 0, faults: 0 };
for (const name of names) {
  const { ready, degraded, unsupported, faults } = await reportOn(name);
  for (const reason of unsupported) console.log(`${name}: ${reason}`);
  for (const fault of faults) console.log(`${name}: FAULT ${fault}`);
  total.ready += ready;
  total.degraded += degraded;
  total.unsupported += unsupported.length;
  total.faults += faults.length;
}
worker?.disconnect();

const operations = total.ready + total.degraded + total.unsupported;
const share = (total.ready + total.degraded) / operations;
console.log(`\n${names.length} documents, ${operations} operations: ${(share * 100).toFixed(3)}% are tools.`);
console.log(
  `${total.ready} ready, ${total.degraded} degraded, ${total.unsupported} unsupported, ${total.faults} faults.`,
);
process.exitCode = share >= GOAL && total.faults === 0 ? 0 : 1;
