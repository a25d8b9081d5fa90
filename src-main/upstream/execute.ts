import { cached } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { readArguments } from '../tools/arguments/read.ts';
import { buildRequest } from '../tools/request/build.ts';
import { asHeaderBytes } from '../tools/request/headers.ts';
import type { Delivery } from '../tools/result/deliver.ts';
import { resultOf, type Reading } from '../tools/result/from-answer.ts';
import { toolError, type ToolResult } from '../tools/result/result.ts';
import { Checker } from '../tools/schema/checker.ts';
import { describeViolation, pathText } from '../tools/schema/describe-violation.ts';
import type { BoundTool } from './bound-tool.ts';
import { requireBaseUrl } from './connection.ts';
import { additionsFor, withAdditions, type Additions } from './credentials.ts';
import type { Outgoing } from './exchange.ts';
import { redirected } from './redirect.ts';
import { COMMON_HEADERS, send, SendFault } from './send.ts';

const additions = new WeakMap<BoundTool, Additions>();
const baseUrls = new WeakMap<BoundTool, URL>();

export interface CallOptions extends Delivery {
  /** What to add to a refusal of the arguments, for a caller that may not have seen their schema. */
  usage?(): string;
}

/** The one executor: every call of every caller goes through here. A failure of the call is a result, never a throw. */
export async function execute(
  bound: BoundTool,
  args: JsonObject,
  signal?: AbortSignal,
  options?: CallOptions,
): Promise<ToolResult> {
  const { tool, connection } = bound;
  const isWrite = tool.risk !== 'reads';
  let added = additions.get(bound);
  let usage = bound.obstacle ? undefined : options?.usage;
  try {
    const plain = plainRequest(bound, args);
    usage = undefined;
    if (!added) additions.set(bound, (added = await secretsFor(bound)));
    const { hasSecret, redactor } = added;
    const answer = await send(outgoing(bound, plain, added), {
      seconds: connection.timeoutSeconds ?? LIMITS.callSeconds,
      mostBytes: LIMITS.responseBytes,
      signal,
      routeOf: ({ url, hasLeft }) => ({
        allowPrivate: connection.allowPrivate,
        secretInClear: hasSecret && !hasLeft && url.protocol === 'http:',
        // A client certificate is a credential too.
        tls: hasLeft && connection.tls ? { ca: connection.tls.ca } : connection.tls,
      }),
      redirect: (from, to, status) => redirected(from, to, status, added!),
    });
    return resultOf(answer, { toolName: tool.name, isWrite, redactor, check: responseCheck(bound), delivery: options });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const message = error instanceof SendFault ? describeFailure(error, isWrite) : error.message + (usage?.() ?? '');
    return toolError(added?.redactor.text(message) ?? message);
  }
}

/** The request that `execute` would send, with a mask for each secret. Reads no secret and sends nothing. */
export async function previewRequest(bound: BoundTool, args: JsonObject): Promise<Outgoing> {
  const plain = plainRequest(bound, args);
  return outgoing(bound, plain, await additionsFor(bound.tool.request.security, bound.connection, true));
}

function plainRequest(
  { tool: { request }, layout, shape, obstacle }: BoundTool,
  args: JsonObject,
): ReturnType<typeof buildRequest> {
  if (obstacle) throw new Fault(`Nothing was sent, as a person must repair this tool: ${obstacle}`);
  return buildRequest(request, readArguments(layout(), shape, request.method, args));
}

function baseUrlOf(bound: BoundTool): URL {
  return cached(baseUrls, bound, () => new URL(requireBaseUrl(bound.tool.request, bound.connection)));
}

async function secretsFor(bound: BoundTool): Promise<Additions> {
  const { origin } = baseUrlOf(bound);
  const { tool, connection } = bound;
  try {
    const added = await additionsFor(tool.request.security, connection);
    if (connection.origins.includes(origin) || !(added.hasSecret || connection.tls?.cert)) return added;
    throw new Fault(
      `The connection's secret is not confirmed for ${origin}. A person must give it again for that origin.`,
    );
  } catch (error) {
    throw error instanceof Fault ? new Fault(`Nothing was sent. ${error.message}`) : error;
  }
}

function outgoing(bound: BoundTool, plain: ReturnType<typeof buildRequest>, added: Additions): Outgoing {
  const url = baseUrlOf(bound);
  const { method, path, query, headers, cookies, body } = withAdditions(plain, added);
  const sent: Record<string, string> = {};
  for (const [name, value] of Object.entries(COMMON_HEADERS)) if (!headers.has(name.toLowerCase())) sent[name] = value;
  for (const [name, value] of headers.values()) sent[name] = asHeaderBytes(value);
  if (cookies.length > 0) sent.Cookie = asHeaderBytes(cookies.join('; '));
  const target = (url.pathname === '/' ? '' : url.pathname) + path + (query.length > 0 ? `?${query.join('&')}` : '');
  return { method, url, target, headers: sent, body };
}

function responseCheck({ output }: BoundTool): Reading['check'] {
  if (!output) return undefined;
  return (data) =>
    Checker.of(output.view)
      .start()
      .violations(output.schema, data)
      .slice(0, 5)
      .map((violation) => describeViolation(violation, (path) => pathText(['data', ...path])));
}

function describeFailure({ message, sent, status }: SendFault, isWrite: boolean): string {
  if (!sent) return `Nothing was sent: ${message}. Tell the person if this goes on.`;
  const what = status === undefined ? `No answer came: ${message}.` : `The API answered ${status}, but ${message}.`;
  if (!isWrite) return `${what} The call may be repeated; asking for less may help.`;
  return `${what} Outcome unknown: the change may or may not have been made. Read the state before calling again.`;
}
