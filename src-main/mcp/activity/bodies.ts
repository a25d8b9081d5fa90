import { isObject, mapValues, nestsDeeperThan, type JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { MASK, Redactor } from '../../tools/result/redact.ts';
import type { ToolResult } from '../../tools/result/result.ts';
import type { BoundTool } from '../../upstream/bound-tool.ts';
import { redactorOf } from '../../upstream/execute.ts';
import type { ActivityEntry } from './trace.ts';

const MOST_CHARACTERS = 8000;
const SECRET_KEY = /pass(word|wd|phrase)|secret|token|api.?key|private.?key|authorization|credential|cookie/i;
/** An agent's token, or a JWT. */
const TOKEN = /trk_[\w-]{20,}|(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g;

/** A call's arguments and result, without the connection's secrets, tokens, and fields that are named like either. */
export async function loggedBodies(
  tool: BoundTool,
  args: JsonObject | undefined,
  result: ToolResult | undefined,
  token: string | undefined,
): Promise<Pick<ActivityEntry, 'arguments' | 'result'>> {
  const redactor = await redactorOf(tool).catch(() => undefined);
  // A secret that cannot be read cannot be looked for.
  if (!redactor) return {};
  const own = new Redactor(token ? [token] : []);
  const logged = (value: unknown): unknown => {
    if (value === undefined) return undefined;
    if (nestsDeeperThan(value, LIMITS.nesting)) return '(nested too deeply)';
    const json = JSON.stringify(own.value(redactor.value(withoutSecretFields(value)))).replace(TOKEN, MASK);
    return json.length > MOST_CHARACTERS ? clip(json, MOST_CHARACTERS) : JSON.parse(json);
  };
  return { arguments: logged(args), result: logged(result?.structuredContent ?? result?.content[0].text) };
}

function withoutSecretFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutSecretFields);
  if (!isObject(value)) return value;
  return mapValues(value, (member, key) => (SECRET_KEY.test(key) ? MASK : withoutSecretFields(member)));
}
