// An MCP server on stdio with one tool, which it is given. It writes its process id to a file. Once it has been called,
// only SIGKILL ends it.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [tool, list] = process.argv.slice(2);
appendFileSync(list, `${process.pid}\n`);
process.stdout.on('error', () => {});

const WAYS = {
  answers: (answer) => answer({ content: [{ type: 'text', text: 'Done.' }] }),
  exits: () => process.exit(3),
  'sends without end': () => setInterval(() => process.stdout.write(Buffer.alloc(1 << 20, 'a')), 1),
  'sends too many objects': () => console.log(`[${'{},'.repeat(22e6)}{}]`),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const answer = (result) => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
  if (method === 'initialize') answer({ ...params, capabilities: { tools: {} }, serverInfo: params.clientInfo });
  if (method === 'tools/list') answer({ tools: [JSON.parse(tool)] });
  if (method !== 'tools/call') continue;
  process.on('SIGTERM', () => {});
  setTimeout(() => process.exit(), 300_000);
  WAYS[params.arguments.how](answer);
}
