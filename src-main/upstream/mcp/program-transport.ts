import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { ReadBuffer, serializeMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import spawn from 'cross-spawn';
import { codeOf, Fault, messageOf } from '../../base/fault.ts';
import { JsonGauge } from '../../base/json-gauge.ts';
import { LIMITS } from '../../base/limits.ts';
import { tooLarge } from '../exchange.ts';
import { tooManyContainers } from './guarded-fetch.ts';
import { HAS_GROUPS, tieToThisProcess } from './process-group.ts';

export interface Program {
  command: string;
  args: string[];
  /** All that it gets besides PATH, HOME and the like. */
  env: Record<string, string>;
  cwd?: string;
}

/** From closing its input until it is told to end, and until its pipes are waited for no longer. */
const WAIT_MS = { end: 250, pipes: 1500 };
const KEPT_STDERR = 8192;

/**
 * MCP over a program's standard input and output. Unlike the SDK's, it says why the program ended, does not keep this
 * process alive, and ends what the program started too.
 */
export class ProgramTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the program is gone, as part of a sentence. */
  ending?: string;
  /** The end of what it wrote to stderr, which may hold its secrets. */
  stderr = '';
  readonly #program: Program;
  #child?: ChildProcessWithoutNullStreams;
  /** Present while the program runs. */
  #end?: () => void;
  /** Of the line that is being read. */
  #gauge = new JsonGauge();

  constructor(program: Program) {
    this.#program = program;
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#program;
    const options = { cwd, env: { ...getDefaultEnvironment(), ...env }, detached: HAS_GROUPS, windowsHide: true };
    const child = (this.#child = spawn(command, args, options) as ChildProcessWithoutNullStreams);
    const buffer = new ReadBuffer({ maxBufferSize: LIMITS.responseBytes });
    child.stdout.on('data', (chunk: Buffer) => this.#read(buffer, chunk));
    child.stderr.setEncoding('utf8').on('data', (text) => (this.stderr = (this.stderr + text).slice(-KEPT_STDERR)));
    // A broken pipe is followed by the program's end, which says more.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.onerror?.(error));
    // What it started may hold the pipes open.
    child.on('exit', () => this.#end?.());
    child.on('close', (code, signal) => {
      this.#end = undefined;
      this.ending ??= `the command ended with ${signal ?? `exit code ${code}`}`;
      this.onclose?.();
    });
    try {
      await once(child, 'spawn');
    } catch (error) {
      const isMissing = codeOf(error) === 'ENOENT';
      const where = cwd ? `, or its folder ${cwd},` : '';
      throw new Fault(isMissing ? `the command ${command}${where} was not found` : messageOf(error));
    }
    this.#end = tieToThisProcess(child);
    for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket).unref();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.ending) throw new Fault(this.ending);
    this.#child!.stdin.write(serializeMessage(message));
  }

  /** Asks in the order that the protocol gives: closed input, SIGTERM, SIGKILL. */
  async close(): Promise<void> {
    if (!this.#end) return;
    this.ending ??= 'the command was stopped';
    const child = this.#child!;
    const timers = [
      setTimeout(this.#end, WAIT_MS.end),
      setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), WAIT_MS.pipes),
    ];
    child.ref();
    child.stdin.end();
    await once(child, 'close');
    timers.forEach(clearTimeout);
  }

  #giveUp({ message }: Fault): void {
    this.ending ??= message;
    this.#child!.stdout.destroy();
    void this.close();
  }

  #read(buffer: ReadBuffer, chunk: Buffer): void {
    if (this.#gauge.add(chunk).hasTooMany) return this.#giveUp(tooManyContainers());
    if (chunk.includes('\n')) this.#gauge = new JsonGauge();
    try {
      buffer.append(chunk);
    } catch {
      return this.#giveUp(tooLarge(LIMITS.responseBytes));
    }
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (message === null) return;
        this.onmessage?.(message);
      } catch (error) {
        // Many servers log to stdout, and the lines after such a one are still good.
        this.onerror?.(error as Error);
      }
    }
  }
}
