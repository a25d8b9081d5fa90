import { cached } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import type { JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { readArguments } from '../tools/arguments/read.ts';
import { buildRequest } from '../tools/request/build.ts';
import type { Delivery } from '../tools/result/deliver.ts';
import { resultOf, type Reading } from '../tools/result/from-answer.ts';
import { MASK, type Redactor } from '../tools/result/redact.ts';
import { toolError, type ToolResult } from '../tools/result/result.ts';
import { Checker } from '../tools/schema/checker.ts';
import { describeViolation, pathText } from '../tools/schema/describe-violation.ts';
import { Authorizer } from './authorizer.ts';
import type { BoundTool } from './bound-tool.ts';
import { requireBaseUrl } from './connection.ts';
import { additionsFor, type OpenRequest } from './credentials.ts';
import { Deadline } from './deadline.ts';
import type { Outgoing } from './exchange.ts';
import { outgoing, sendOverHttp } from './http-call.ts';
import { paramsOf, shownCall } from './mcp/request.ts';
import { withSecretInputs } from './secret-inputs.ts';
import { SendFault } from './send.ts';

const authorizers = new WeakMap<BoundTool, Authorizer>();

export interface CallOptions extends Delivery {
  /** What to add to a refusal of the arguments, for a caller that may not have seen their schema. */
  usage?(): string;
  /** Hears the status that the API answered with. */
  onStatus?(status: number): void;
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
  let usage = bound.obstacle ? undefined : options?.usage;
  try {
    const plain = plainRequest(bound, args);
    usage = undefined;
    const authorizer = authorizerOf(bound);
    const deadline = new Deadline(connection.timeoutSeconds ?? LIMITS.callSeconds, signal);
    if (tool.request.mcp !== undefined) {
      const params = paramsOf(tool.request, plain);
      return await (await import('./mcp/call.ts')).callOverMcp(bound, authorizer.url, params, deadline, options);
    }
    const { answer, redactor } = await sendOverHttp(plain, authorizer, deadline);
    options?.onStatus?.(answer.status);
    return resultOf(answer, { toolName: tool.name, isWrite, redactor, check: responseCheck(bound), delivery: options });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (error instanceof SendFault && error.status !== undefined) options?.onStatus?.(error.status);
    const message = error instanceof SendFault ? describeFailure(error, isWrite) : error.message + (usage?.() ?? '');
    return toolError(authorizers.get(bound)?.latest?.redactor.text(message) ?? message);
  }
}

/** The request that `execute` would send, with a mask for each secret. Reads no secret and sends nothing. */
export async function previewRequest(bound: BoundTool, args: JsonObject): Promise<Outgoing> {
  const plain = plainRequest(bound, args);
  const { request } = bound.tool;
  const added = await additionsFor(request.security, bound.connection, { masked: true });
  const { url } = authorizerOf(bound);
  return request.mcp === undefined
    ? outgoing(url, plain, added)
    : shownCall(url, paramsOf(request, plain), bound.connection, added);
}

/** What hides the secrets that a call of this tool would send. Nothing, where that would mean fetching a token. */
export async function redactorOf(bound: BoundTool): Promise<Redactor | undefined> {
  const authorizer = authorizerOf(bound);
  return (authorizer.renews ? authorizer.latest : await authorizer.additions())?.redactor;
}

function plainRequest(
  { tool: { request }, connection, layout, shape, obstacle }: BoundTool,
  args: JsonObject,
): OpenRequest {
  if (obstacle) throw new Fault(`Nothing was sent, as a person must repair this tool: ${obstacle}`);
  const inputs = readArguments(layout(), shape, request.method, args);
  // An MCP tool's path is its name, and no route to be filled.
  if (!connection.inputs) return buildRequest(request.mcp === undefined ? request : { ...request, path: '/' }, inputs);
  const withSecrets: OpenRequest['withSecrets'] = (secrets) => buildRequest(request, withSecretInputs(inputs, secrets));
  return { ...withSecrets(connection.inputs.map(({ name }) => [name, MASK])), withSecrets };
}

function authorizerOf(bound: BoundTool): Authorizer {
  const {
    tool: { request },
    connection,
  } = bound;
  return cached(
    authorizers,
    bound,
    () => new Authorizer(request.security, connection, new URL(requireBaseUrl(request, connection))),
  );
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
