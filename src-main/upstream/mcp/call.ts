import { ProtocolError, type Tool as Definition } from '@modelcontextprotocol/client';
import { Fault } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import { resultOfMcp } from '../../tools/result/from-mcp.ts';
import type { Delivery } from '../../tools/result/deliver.ts';
import { toolError, type ToolResult } from '../../tools/result/result.ts';
import type { BoundTool } from '../bound-tool.ts';
import type { Deadline } from '../deadline.ts';
import { SendFault } from '../send.ts';
import { linkTo, type Offer } from './pool.ts';
import type { CallParams } from './request.ts';
import { faultIn, statusOf } from './session.ts';

/** Calls a tool of another MCP server, if its definition there is still the one that a person reviewed. */
export async function callOverMcp(
  { tool, connection }: BoundTool,
  url: URL,
  params: CallParams,
  deadline: Deadline,
  delivery?: Delivery,
): Promise<ToolResult> {
  const link = linkTo(connection, url);
  const { session, tools } = await deadline
    .wait(link.offer(), 'the MCP server')
    .catch((error: unknown) =>
      Promise.reject(error instanceof Fault ? new Fault(`Nothing was sent. ${error.message}`) : error),
    );
  const definition = reviewed(tools.get(params.name), tool.request.mcp!);
  const isWrite = tool.risk !== 'reads';
  let answer: JsonObject;
  try {
    // As for an API, an answer that drifts from its schema is still the answer.
    const toolDefinition = { ...definition, outputSchema: undefined } as Definition;
    answer = await session.within(deadline.millisecondsLeft, (options) =>
      session.client.callTool(params, { ...options, signal: deadline.signal, toolDefinition }),
    );
  } catch (error) {
    const cause = session.causeOf(error);
    const fault = faultIn(error);
    if (error instanceof ProtocolError && !fault)
      return toolError(`The MCP server refused the call: ${clip(cause, 4000)}.`);
    link.doubt();
    const status = statusOf(error) ?? 500;
    const wasSent = fault instanceof SendFault ? fault.sent : status >= 500;
    throw new SendFault(deadline.signal?.aborted ? 'the call was cancelled' : cause, wasSent);
  }
  return resultOfMcp(answer, { toolName: tool.name, isWrite, redactor: session.endpoint.redactor(), delivery });
}

/** What the server says now is not repeated: nobody has reviewed it, and it may be written to steer a model. */
function reviewed(offered: ReturnType<Offer['tools']['get']>, fingerprint: string): JsonObject {
  if (offered?.fingerprint === fingerprint) return offered.definition;
  const what = offered ? 'has changed on its MCP server, so it is held for review' : 'is no longer on its MCP server';
  throw new Fault(`Nothing was sent: this tool ${what}. A person must look at it with "toolrack mcp import".`);
}
