// A call of another MCP server's tool, as it is sent and as a person is shown it. Loads no SDK.
import { Fault } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import { refusal } from '../../tools/arguments/read.ts';
import { parseExact } from '../../tools/exact-json.ts';
import { MCP_METHOD, type RequestTemplate } from '../../tools/model.ts';
import type { PlainRequest } from '../../tools/request/build.ts';
import { commandLine } from '../command.ts';
import { COMMAND_URL, type Connection } from '../connection.ts';
import type { Additions } from '../credentials.ts';
import type { Outgoing } from '../exchange.ts';
import { outgoing } from '../http-call.ts';

export type CallParams = { name: string; arguments: JsonObject };

export function serverUrlOf({ name, baseUrl, command }: Connection): URL {
  if (!command && baseUrl === undefined) throw new Fault(`The connection ${name} has neither a URL nor a command.`);
  return new URL(command ? COMMAND_URL : baseUrl!);
}

/** The arguments are the tool's JSON body, so they are repaired, checked, hidden and pinned like any other. */
export function paramsOf({ path }: RequestTemplate, { body = '{}' }: PlainRequest): CallParams {
  const json = body.toString();
  const values = JSON.parse(json) as JsonObject;
  if (JSON.stringify(values) !== JSON.stringify(parseExact(json))) {
    throw refusal(['An integer past 2^53 - 1 cannot be passed exactly to another MCP server.']);
  }
  return { name: path, arguments: values };
}

/** Without the headers and the id that the session adds, which are the protocol's own. */
export function shownCall(url: URL, params: CallParams, { command }: Connection, added: Additions): Outgoing {
  const body = JSON.stringify({ method: 'tools/call', params });
  if (command) return { method: MCP_METHOD, url, target: commandLine(command), headers: {}, body };
  return outgoing(url, { method: 'POST', path: '', query: [], headers: new Map(), cookies: [], body }, added);
}
