import { join } from 'node:path';
import { UsageFault } from '../base/fault.ts';
import type { JsonObject } from '../base/json.ts';
import { sessionBusHint } from '../secrets/session-bus.ts';
import type { Client } from './clients.ts';

export interface StdioCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** How a client reaches Toolrack as one agent. Over stdio it needs no token. */
export type Reach =
  | {
      stdio: StdioCommand;
      /** The variables that Toolrack reads secrets from. The entry names them, and never holds their values. */
      variables?: string[];
    }
  | { url: string; token: { env: string } | { value: string } };

/** The name under which a client lists the server. Clients put it before each tool's name, so it is short. */
export const SERVER = 'toolrack';

/** Without these, a command cannot find the keychain on Linux. */
const SESSION_BUS = process.platform === 'linux' ? ['DBUS_SESSION_BUS_ADDRESS', 'XDG_RUNTIME_DIR'] : [];

/** Names Node by its full path: a client started from a dock seldom has it on its PATH. `folder` holds the build. */
export function stdioCommand(node: string, folder: string, home: string, agent: string): StdioCommand {
  const args = [join(folder, 'toolrack.cjs'), 'stdio', '--agent', agent];
  return { command: node, args, env: { TOOLRACK_HOME: home } };
}

export function entryFor(client: Client, reach: Reach): JsonObject {
  const { id, title, typed, urlKey, reference, secrets } = client;
  const type = 'stdio' in reach ? 'stdio' : 'http';
  const head = typed?.includes(type) ? { type } : {};
  if ('stdio' in reach) {
    const { stdio, variables = [] } = reach;
    if (id === 'codex') return { ...stdio, env_vars: [...SESSION_BUS, ...variables] };
    const passed = reference && !secrets ? variables.map((name) => [name, reference(name)]) : [];
    const bus = secrets === 'inherited' ? {} : sessionBusHint();
    return { ...head, ...stdio, env: { ...stdio.env, ...bus, ...Object.fromEntries(passed) } };
  }

  const { url, token } = reach;
  if (!urlKey) throw new UsageFault(`${title} only starts commands, so it cannot take a URL. Leave out --url.`);
  if (id === 'codex' && 'env' in token) return { url, bearer_token_env_var: token.env };
  const text = 'value' in token ? token.value : reference?.(token.env);
  if (text === undefined) {
    throw new UsageFault(`${title} cannot read a token from a variable. Leave out --url, or use --token-stdin.`);
  }
  return { ...head, [urlKey]: url, [id === 'codex' ? 'http_headers' : 'headers']: { Authorization: `Bearer ${text}` } };
}
