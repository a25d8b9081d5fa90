import type { JsonObject } from '../../base/json.ts';
import { MASK } from '../../tools/result/redact.ts';
import type { ToolResult } from '../../tools/result/result.ts';
import type { BoundTool } from '../../upstream/bound-tool.ts';

export type Transport = 'http' | 'stdio' | 'command' | 'window';

export type Decision =
  | 'allowed'
  /** The caller has no such tool. */
  | 'refused'
  /** The token is not valid, so neither the caller nor the tool is known. */
  | 'unauthorized'
  | 'limited'
  /** It needed approval, but its arguments made no request to show. */
  | 'invalid'
  | 'approved'
  | 'denied'
  | 'unanswered'
  /** There was no way to ask. */
  | 'unapproved'
  /** The question went to the caller's client. Its answer is an entry of its own. */
  | 'asked';

export interface ActivityEntry {
  /** When the call began. */
  time: string;
  agent: string;
  transport: Transport;
  /** The name that the agent knows. In search mode, that of the inner tool. */
  tool: string;
  group?: string;
  decision: Decision;
  outcome: 'ok' | 'error' | 'cancelled';
  /** The API's HTTP status, if it answered. */
  status?: number;
  durationMs: number;
  /** The size of the result. */
  bytes: number;
  arguments?: unknown;
  result?: unknown;
}

export type Recorder = (entry: ActivityEntry) => void;

/** A tool, with the name that it was called by and its group. */
type Reached = BoundTool & { name: string; api?: string };

interface Source extends Pick<ActivityEntry, 'agent' | 'transport'> {
  tokenEnv?: string;
}

/** What becomes known about one call while it runs. */
export class Trace {
  decision: Decision = 'allowed';
  status?: number;
  readonly #source: Source;
  readonly #time = Date.now();
  readonly #start = performance.now();
  #name: string;
  #args?: JsonObject;
  #served?: Reached;

  constructor(source: Source, name: string, args?: JsonObject) {
    this.#source = source;
    this.#name = name;
    this.#args = args;
  }

  reach(served: Reached, args: JsonObject): void {
    this.#served = served;
    this.#args = args;
  }

  refuse(name: string): void {
    this.#name = name;
    this.decision = 'refused';
  }

  /** With no `result`, the call ended in a protocol error. */
  entry(result: ToolResult | undefined, isCancelled = false): ActivityEntry {
    return {
      time: new Date(this.#time).toISOString(),
      agent: this.#source.agent,
      transport: this.#source.transport,
      tool: this.#served?.name ?? this.#givenName(),
      group: this.#served?.api,
      decision: this.decision,
      outcome: result && !result.isError ? 'ok' : isCancelled ? 'cancelled' : 'error',
      status: this.status,
      durationMs: Math.round(performance.now() - this.#start),
      bytes: result ? sizeOf(result) : 0,
    };
  }

  async bodies(result: ToolResult | undefined): Promise<Pick<ActivityEntry, 'arguments' | 'result'>> {
    // Without a tool there is no connection, so nothing tells which of its text is a secret.
    if (!this.#served) return {};
    const { loggedBodies } = await import('./bodies.ts');
    return loggedBodies(this.#served, this.#args, result, this.#token());
  }

  /** The caller may have put anything where a name belongs. */
  #givenName(): string {
    const token = this.#token();
    const isName = /^[a-z][a-z\d_]{0,63}$/.test(this.#name) && !/[a-z\d]{24}/.test(this.#name);
    if (!isName) return '(not a name)';
    return token ? this.#name.replaceAll(token, MASK) : this.#name;
  }

  #token(): string | undefined {
    return this.#source.tokenEnv && process.env[this.#source.tokenEnv]?.trim();
  }
}

function sizeOf({ content }: ToolResult): number {
  let bytes = 0;
  for (const block of content) {
    if (block.type === 'text') bytes += Buffer.byteLength(block.text);
    else if ('data' in block) bytes += Buffer.byteLength(block.data, 'base64');
    else bytes += Buffer.byteLength(JSON.stringify(block));
  }
  return bytes;
}
