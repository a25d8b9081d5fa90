// Usage: npm run bench:library
// What one edit costs in a large library, beside a small one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editTool, type EditRequest } from '../src-main/library/edit.ts';
import { Library } from '../src-main/library/store.ts';
import { Pairs } from './pairs.ts';
import { withWorkbench } from './workbench.ts';

const ROUNDS = 11;
const SIZES = [20_000, 2000];

await withWorkbench(async ({ folder, env, connection, toolrack }) => {
  const useLibrary = (size: number): string => (env.TOOLRACK_HOME = join(folder, String(size)));
  // All in one group, which is the worst case.
  for (const size of SIZES) {
    const parameters = [{ name: 'limit', in: 'query', schema: { type: 'integer' } }];
    const operation = (at: number): object => ({
      operationId: `get${at}`,
      description: 'A thing. '.repeat(40),
      parameters,
    });
    const paths = Object.fromEntries(
      Array.from({ length: size }, (_, at) => [`/things/${at}`, { get: operation(at) }]),
    );
    const file = `${useLibrary(size)}.json`;
    writeFileSync(file, JSON.stringify({ openapi: '3.0.3', info: { title: 'Things' }, paths }));
    toolrack('import', file, ...connection, '--yes', '--publish');
  }

  const pairs = new Pairs();
  for (let round = 0; round < ROUNDS; round++) {
    const tool = `get${round}`;
    // A new `Library` each time, so that nothing is cached.
    const editing = (request: EditRequest) => (home: string) => editTool(new Library(home), { tool }, request);
    const edits = {
      'tools edit': () => toolrack('tools', 'edit', tool, '--risk', 'changes'),
      'a description, in process': editing({ description: `Round ${round}` }),
      'a pin, in process': editing({ arguments: { limit: { pin: round } } }),
    };
    for (const [label, edit] of Object.entries(edits)) {
      const times = [];
      for (const size of SIZES) {
        const began = performance.now();
        await edit(useLibrary(size));
        times.push(performance.now() - began);
      }
      pairs.add(label, times[0]!, times[1]!);
    }
  }
  pairs.print(`MS, MEDIANS OF ${ROUNDS}`, '20,000 TOOLS', '2,000');
});
