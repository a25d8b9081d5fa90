import * as z from 'zod/mini';
import type { CallerSettings, GatewaySettings } from '../../library/gateway-format.ts';
import { MODES } from '../../library/model.ts';
import { ARGUMENT_SHAPES } from '../../tools/model.ts';
import { nothing, takes, text } from './takes.ts';

export type SettingField = keyof GatewaySettings | keyof CallerSettings | 'tokenEnv';

export interface ServerSettings {
  settings: GatewaySettings;
  /** What holds where a setting is empty. */
  defaults: GatewaySettings;
}

// Each value is the text of its field, where empty means the default.
const callLimits = { callsInFlight: text, callsPerMinute: text };

const agentSettings = z.strictObject({ ...callLimits, approvesByElicitation: z.boolean(), scope: text });

const serverSettings = z.strictObject({
  ...callLimits,
  publicUrl: text,
  allowedOrigins: text,
  requestBytes: text,
  approvalSeconds: text,
  logBodies: z.boolean(),
  oauthIssuer: text,
  oauthAudience: text,
  oauthJwksUrl: text,
});

const groupOption = z.union([
  z.strictObject({ args: z.enum(ARGUMENT_SHAPES) }),
  z.strictObject({ checkResponses: z.boolean() }),
]);

export const SETTING_REQUESTS = {
  'library.setGroupOption': takes(z.strictObject({ group: text, option: groupOption })).gives(),
  'library.configureAgent': takes(
    z.strictObject({ name: text, mode: z.enum(MODES), tokenEnv: text, settings: agentSettings }),
  ).gives(),
  'library.serverSettings': takes(nothing).gives<ServerSettings>(),
  'library.configureServer': takes(serverSettings).gives(),
};
