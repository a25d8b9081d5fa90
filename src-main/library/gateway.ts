import type * as z from 'zod/mini';
import { UsageFault } from '../base/fault.ts';
import { findAgent } from './agents.ts';
import { callerSettings, gatewaySettings, type CallerSettings, type GatewaySettings } from './gateway-format.ts';
import type { Mode } from './model.ts';
import type { Library } from './store.ts';

/** `null` brings a setting back to its default. What is left out stays as it is. */
export type Revision<T> = { [Key in keyof T]?: T[Key] | null };

function revised<T extends object>(schema: z.ZodMiniType<T>, settings: T | undefined, revision: Revision<T>): T {
  const given = Object.entries(revision).filter(([, value]) => value !== undefined);
  const merged = Object.entries({ ...settings, ...Object.fromEntries(given) }).filter(([, value]) => value !== null);
  const parsed = schema.safeParse(Object.fromEntries(merged));
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new UsageFault(`The setting ${String(path[0])} ${message}.`);
}

export function reviseGateway(library: Library, revision: Revision<GatewaySettings>): Promise<GatewaySettings> {
  return library.change(({ root }) => (root.gateway = revised(gatewaySettings, root.gateway, revision)));
}

export function reviseCaller(
  library: Library,
  name: string,
  { mode, ...revision }: Revision<CallerSettings & { mode: Mode }>,
): Promise<CallerSettings> {
  return library.change(({ root }) => {
    const agent = findAgent(root, name);
    if (mode !== undefined) agent.mode = mode ?? 'auto';
    return (agent.settings = revised(callerSettings, agent.settings, revision));
  });
}
