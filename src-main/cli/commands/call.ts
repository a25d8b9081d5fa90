import { isUtf8 } from 'node:buffer';
import { setFlagsFromString } from 'node:v8';
import { Fault } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import { toolToCall } from '../../library/call.ts';
import { Library } from '../../library/store.ts';
import { callAsPerson } from '../../mcp/activity/person.ts';
import { destinationOf, type Outgoing } from '../../upstream/exchange.ts';
import { previewRequest } from '../../upstream/execute.ts';
import { requestText } from '../../upstream/request-text.ts';
import { confirmOrFail } from '../ask.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, warn } from '../output.ts';
import { jsonObjectFrom } from '../values.ts';

export async function call(
  address: string,
  flags: JsonFlag & { args: string; dryRun?: boolean; yes?: boolean; connection?: string; version?: string },
): Promise<void> {
  const args = jsonObjectFrom(flags.args, '--args');
  const library = new Library();
  const bound = toolToCall(library, address, flags);
  if (flags.dryRun) {
    const request = await previewRequest(bound, args);
    return flags.json ? printJson(asJson(request)) : print(requestText(request));
  }
  if (bound.tool.risk !== 'reads' && !flags.yes) {
    warn(requestText(await previewRequest(bound, args)));
    await confirmOrFail(`The risk of this call is "${bound.tool.risk}". Send it?`, 'Nothing was sent');
  }

  // After one answer V8 would begin to optimise undici's parser, and the exit would wait a tenth of a second for it.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  const {
    content: [{ text }, block],
    structuredContent,
    isError,
  } = await callAsPerson(library, bound, args, 'command');
  if (isError) {
    if (flags.json) printJson({ isError, error: text });
    throw new Fault(text);
  }
  if (!block || block.type === 'text') return printJson(structuredContent);
  const base64 = block.type === 'resource' ? block.resource.blob : block.data;
  printJson({ ...structuredContent, attachment: { ...(structuredContent?.attachment as object), base64 } });
}

function asJson(request: Outgoing): JsonObject {
  const { method, headers, body } = request;
  const isBinary = typeof body === 'object' && !isUtf8(body);
  return {
    method,
    url: destinationOf(request),
    headers,
    ...(isBinary ? { bodyBase64: body.toString('base64') } : { body: body?.toString() }),
  };
}
