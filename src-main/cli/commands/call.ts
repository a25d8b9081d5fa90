import { isUtf8 } from 'node:buffer';
import { Fault, messageOf, UsageFault } from '../../base/fault.ts';
import { isObject, type JsonObject } from '../../base/json.ts';
import { toolToCall } from '../../library/call.ts';
import { Library } from '../../library/store.ts';
import type { Outgoing } from '../../upstream/exchange.ts';
import { execute, previewRequest } from '../../upstream/execute.ts';
import { confirmOrFail } from '../ask.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, warn } from '../output.ts';

export async function call(
  address: string,
  flags: JsonFlag & { args: string; dryRun?: boolean; yes?: boolean },
): Promise<void> {
  const args = parseArguments(flags.args);
  const bound = toolToCall(new Library(), address);
  if (flags.dryRun) {
    const request = await previewRequest(bound, args);
    return flags.json ? printJson(asJson(request)) : print(asText(request));
  }
  if (bound.tool.risk !== 'reads' && !flags.yes) {
    warn(asText(await previewRequest(bound, args)));
    await confirmOrFail(`The risk of this call is "${bound.tool.risk}". Send it?`, 'Nothing was sent');
  }

  const {
    content: [{ text }, block],
    structuredContent,
    isError,
  } = await execute(bound, args);
  if (isError) {
    if (flags.json) printJson({ isError, error: text });
    throw new Fault(text);
  }
  if (!block || block.type === 'text') return printJson(structuredContent);
  const base64 = block.type === 'resource' ? block.resource.blob : block.data;
  printJson({ ...structuredContent, attachment: { ...(structuredContent?.attachment as object), base64 } });
}

function parseArguments(json: string): JsonObject {
  let args: unknown;
  try {
    args = JSON.parse(json);
  } catch (error) {
    throw new UsageFault(`--args is not valid JSON: ${messageOf(error)}`);
  }
  if (isObject(args)) return args;
  throw new UsageFault('--args must be a JSON object.');
}

function asJson({ method, url, target, headers, body }: Outgoing): JsonObject {
  const isBinary = typeof body === 'object' && !isUtf8(body);
  return {
    method,
    url: url.origin + target,
    headers,
    ...(isBinary ? { bodyBase64: body.toString('base64') } : { body: body?.toString() }),
  };
}

function asText({ method, url, target, headers, body }: Outgoing): string {
  const head = [
    `${method} ${url.origin}${target}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
  ];
  return [...head, ...(body === undefined ? [] : ['', body.toString()])].join('\n');
}
