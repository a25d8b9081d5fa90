import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/server';
import { asObject } from '../base/json.ts';
import { inMiB } from '../base/limits.ts';
import { ReadyList } from './ready-list.ts';
import { linesUpTo } from './request-lines.ts';

const [PARSE_ERROR, INVALID_REQUEST] = [-32700, -32600];
const LONG = 1024 * 1024;

/**
 * A message a line, on standard input and output. The SDK's own transport ends the connection at a request past the
 * limit, leaves a malformed one unanswered, and makes a system call for each answer.
 */
export class StdioTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  onerror?: (error: Error) => void;
  readonly #requestBytes: number;
  #unsent = '';
  #isGathering = false;

  constructor(requestBytes: number) {
    this.#requestBytes = requestBytes;
  }

  async start(): Promise<void> {
    const tooLarge = `The request is larger than ${inMiB(this.#requestBytes)}, which is the limit.`;
    const read = linesUpTo(this.#requestBytes, {
      accept: (line) => this.#receive(line),
      refuse: (id) => this.#refuse(id, INVALID_REQUEST, tooLarge),
    });
    process.stdin.on('data', read).on('error', (error) => {
      this.onerror?.(error);
      this.onclose?.();
    });
    process.stdin.once('end', () => this.onclose?.()).resume();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!('result' in message && message.result.tools instanceof ReadyList)) return this.#write(message);
    const { result, ...envelope } = message;
    const { tools, ...rest } = result;
    const frame = JSON.stringify({ ...envelope, result: { ...rest, tools: [] } });
    process.stdout.write(this.#unsent + frame.slice(0, -'[]}}'.length));
    process.stdout.write((tools as ReadyList).json);
    process.stdout.write('}}\n');
    this.#unsent = '';
  }

  async close(): Promise<void> {
    process.stdin.destroy();
    this.onclose?.();
  }

  #receive(line: string): void {
    let message: unknown;
    try {
      message = JSON.parse(line);
    } catch {
      if (line.trim()) this.#refuse(null, PARSE_ERROR, 'The request is not valid JSON.');
      return;
    }
    // The SDK would leave what is none of these unanswered. To answer an error could start an endless exchange.
    if (isJSONRPCRequest(message) || isJSONRPCNotification(message) || isJSONRPCResponse(message))
      this.onmessage?.(message);
    else if (!('error' in asObject(message)))
      this.#refuse(asObject(message).id, INVALID_REQUEST, 'This is not a JSON-RPC 2.0 message.');
  }

  #refuse(id: unknown, code: number, message: string): void {
    const isId = typeof id === 'string' || typeof id === 'number';
    // Clients drop an answer with no id, and keep standard error in their logs.
    if (!isId) this.onerror?.(new Error(message));
    this.#write({ jsonrpc: '2.0', id: isId ? id : null, error: { code, message } });
  }

  /** The first answer of a turn of the event loop goes out at once, and those after it go out together. */
  #write(message: object): void {
    this.#unsent += `${JSON.stringify(message)}\n`;
    if (this.#isGathering && this.#unsent.length < LONG) return;
    this.#flush();
    this.#isGathering = true;
    setImmediate(() => {
      this.#isGathering = false;
      this.#flush();
    });
  }

  #flush(): void {
    const text = this.#unsent;
    this.#unsent = '';
    // As bytes, a long one waits for the client outside the heap, which a few large files would fill.
    if (text) process.stdout.write(text.length < LONG ? text : Buffer.from(text));
  }
}
