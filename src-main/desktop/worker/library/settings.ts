import type * as z from 'zod/mini';
import { mapValues } from '../../../base/json.ts';
import { LIMITS } from '../../../base/limits.ts';
import { callerSettings, gatewaySettings } from '../../../library/gateway-format.ts';
import { reviseGateway } from '../../../library/gateway.ts';
import { configureAgent, setGroupOption } from '../../../library/settings.ts';
import type { Library } from '../../../library/store.ts';
import { checkSecretInput } from '../../../secrets/secret.ts';
import type { SettingField } from '../../contract/settings.ts';
import { FieldFault } from '../../reply.ts';
import { at } from '../fields.ts';
import type { Some } from './handlers.ts';

const COUNTS = ['requestBytes', 'callsInFlight', 'callsPerMinute', 'approvalSeconds'];

export function settingHandlers(
  library: Library,
): Some<'setGroupOption' | 'configureAgent' | 'serverSettings' | 'configureServer'> {
  return {
    'library.setGroupOption': ({ group, option }) => setGroupOption(library, group, option),
    'library.configureAgent': ({ name, mode, tokenEnv: typed, settings }) => {
      const tokenEnv = typed.trim() || undefined;
      at('tokenEnv', () => tokenEnv && checkSecretInput({ env: tokenEnv }));
      return configureAgent(library, name, { mode, tokenEnv, settings: settingsIn(settings, callerSettings) });
    },
    'library.serverSettings': () => {
      const { requestBytes, callsInFlight, approvalSeconds } = LIMITS;
      const settings = library.read(({ root }) => ({ ...root.gateway }));
      return { settings, defaults: { requestBytes, callsInFlight, approvalSeconds } };
    },
    'library.configureServer': async (fields) => {
      await reviseGateway(library, { ...mapValues(fields, () => null), ...settingsIn(fields, gatewaySettings) });
    },
  };
}

/** Leaves out each setting whose field is empty or off. */
function settingsIn<T>(fields: Record<string, string | boolean>, schema: z.ZodMiniType<T>): T {
  const given = Object.entries(fields).flatMap(([key, field]): [string, unknown][] => {
    const value = typeof field === 'string' ? field.trim() : field;
    if (!value) return [];
    if (key === 'allowedOrigins') return [[key, String(value).match(/[^\s,]+/g)]];
    return [[key, COUNTS.includes(key) ? Number(value) : value]];
  });
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new FieldFault(path[0] as SettingField, `${path.length > 1 ? 'Each' : 'It'} ${message}.`);
}
