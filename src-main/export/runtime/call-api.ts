import { cached } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import type { Layout } from '../../tools/arguments/layout.ts';
import type { Tool } from '../../tools/model.ts';
import { toolError } from '../../tools/result/result.ts';
import { isPlainlyPrivate } from '../../upstream/address.ts';
import { parseBaseUrl, type Connection } from '../../upstream/connection.ts';
import { execute } from '../../upstream/execute.ts';
import { layoutFrom } from './layout.ts';
import type * as Declared from './runtime.d.mts';

const layouts = new WeakMap<Declared.Request, Layout>();

/** Makes of a tool's file what the executor takes. */
export const callApi: typeof Declared.callApi = async (exported, args, extra) => {
  const { metadata, schema, request } = exported;
  const layout = cached(layouts, request, () => layoutFrom(schema, request));
  const tool: Tool = {
    name: metadata.name,
    summary: '',
    description: metadata.description,
    tags: [],
    deprecated: false,
    risk: metadata.annotations.readOnlyHint ? 'reads' : 'changes',
    safeToRepeat: false,
    reachesOutside: true,
    request: { ...request, parameters: [], body: request.body && { ...request.body, schema: {} } },
  };
  try {
    const connection = connectionNow(exported.connection);
    // A caller in TypeScript may write `undefined`, or a date, which a client never could.
    const given = JSON.parse(JSON.stringify(args ?? {}, bigintAsDigits)) as JsonObject;
    return await execute(
      { tool, connection, shape: request.arguments ?? 'flat', layout: () => layout },
      given,
      extra?.signal,
    );
  } catch (error) {
    if (error instanceof Fault) return toolError(`Nothing was sent. ${error.message}`);
    throw error;
  }
};

function bigintAsDigits(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? String(value) : value;
}

/** The connection as the environment now has it. A copy, because the executor remembers the secrets that it has read. */
function connectionNow(written: Declared.Connection): Connection {
  const { baseUrlEnv, credentials = [], headers = [], ...rest } = structuredClone(written);
  const given = process.env[baseUrlEnv]?.trim();
  const address = given || rest.baseUrl;
  if (!address) throw new Fault(`The API's address is not known. Set the environment variable ${baseUrlEnv}.`);
  const url = new URL(parseBaseUrl(address));
  return {
    ...rest,
    name: 'default',
    baseUrl: parseBaseUrl(address),
    origins: [url.origin],
    // A person who writes a private address means it.
    allowPrivate: Boolean(rest.allowPrivate || (given && isPlainlyPrivate(url))),
    credentials: credentials.filter(
      ({ optional, secret }) => !optional || !('env' in secret) || process.env[secret.env],
    ),
    headers,
  };
}
