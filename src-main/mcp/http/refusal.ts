import type { ServerResponse } from 'node:http';
import { Fault } from '../../base/fault.ts';

interface Details {
  code?: number;
  /** Of the request that is refused, where it has been read. */
  id?: unknown;
  headers?: Record<string, string>;
}

/** An HTTP request that is turned away before it reaches the MCP server. */
export class Refusal extends Fault {
  constructor(
    readonly status: number,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers?: Details['headers']): void {
  // What is left of the request is thrown away, so that its sender gets as far as reading the answer.
  response.req.resume();
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  // Any other fault may name the library's files, and the caller may be anybody.
  if (!(error instanceof Refusal) && !response.req.errored) console.error(`toolrack: ${String(error)}`);
  const { status, message, details } =
    error instanceof Refusal
      ? error
      : new Refusal(500, "Toolrack failed. The server's standard error says why.", { code: -32603 });
  const { id = null, code = -32000, headers } = details;
  sendJson(response, status, { jsonrpc: '2.0', id, error: { code, message } }, headers);
}
