import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { outputOf } from '../build/processes.ts';
import type { JsonObject } from '../src-main/base/json.ts';

export interface Session {
  /** Milliseconds from the spawn until the tool list had arrived. */
  startMs: number;
  tools: { name: string }[];
  pid: number;
  memoryMiB(): number;
  call(name: string, args: JsonObject): Promise<void>;
  close(): Promise<void>;
}

/** A bare client, so that what is timed is the server. Starts `node ARGS`, shakes hands and lists the tools. */
export async function startSession(args: string[], env: NodeJS.ProcessEnv): Promise<Session> {
  const began = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const impatience = setTimeout(() => child.kill(), 60_000).unref();
  const waiting = new Map<number, (message: JsonObject) => void>();
  const exited = once(child, 'exit');
  void exited.then(() => waiting.forEach((settle) => settle({ error: 'the server exited' })));
  createInterface(child.stdout).on('line', (line) => {
    const message = JSON.parse(line) as JsonObject;
    waiting.get(message.id as number)?.(message);
    waiting.delete(message.id as number);
  });

  let lastId = 0;
  const send = (message: JsonObject): unknown =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const request = async (method: string, params: JsonObject): Promise<JsonObject> => {
    const id = ++lastId;
    send({ id, method, params });
    const { result, error } = await new Promise<JsonObject>((resolve) => waiting.set(id, resolve));
    if (error || (result as JsonObject).isError)
      throw new Error(`${method} failed: ${JSON.stringify(error ?? result)}`);
    return result as JsonObject;
  };

  await request('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  send({ method: 'notifications/initialized' });
  const { tools } = await request('tools/list', {});
  clearTimeout(impatience);
  return {
    startMs: performance.now() - began,
    tools: tools as Session['tools'],
    pid: child.pid!,
    memoryMiB: () => Number(outputOf('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    call: async (name, values) => void (await request('tools/call', { name, arguments: values })),
    async close() {
      child.kill();
      await exited;
    },
  };
}

export async function timeToList(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const session = await startSession(args, env);
  await session.close();
  return session.startMs;
}
