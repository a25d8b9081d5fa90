import * as z from 'zod/mini';
import { Fault, messageOf } from '../../base/fault.ts';
import { isObject } from '../../base/json.ts';
import { CLIENT_AUTHS, FLOWS } from '../../secrets/oauth.ts';
import { ARGUMENT_SHAPES } from '../../tools/model.ts';
import { callerSettings, gatewaySettings } from '../gateway-format.ts';
import { FORMAT, MODES, type Root } from '../model.ts';

const text = z.string();
const maybeText = z.optional(text);
const maybeTexts = z.optional(z.array(text));
const maybeFlag = z.optional(z.boolean());
const objectId = text.check(z.regex(/^[0-9a-f]{64}$/));
const secret = z.union([z.strictObject({ env: text }), z.strictObject({ keychain: text })]);
const placement = z.union([
  z.strictObject({ kind: z.enum(['bearer', 'basic']) }),
  z.strictObject({ kind: z.enum(['header', 'query', 'cookie']), name: text }),
]);

const named = z.array(z.union([z.strictObject({ name: text, value: text }), z.strictObject({ name: text, secret })]));

const oauth = z.strictObject({
  flow: z.enum(FLOWS),
  clientId: text,
  secret: z.optional(secret),
  clientAuth: z.optional(z.enum(CLIENT_AUTHS)),
  tokenUrl: text,
  refreshUrl: maybeText,
  authorizationUrl: maybeText,
  redirectUri: maybeText,
  scopes: z.array(text),
  parameters: z.optional(z.record(text, text)),
  tokens: z.optional(z.uuid()),
});

const connection = z.strictObject({
  name: text,
  baseUrl: maybeText,
  allowPrivate: z.boolean(),
  timeoutSeconds: z.optional(z.number()),
  credentials: z.array(
    z.strictObject({
      secret: z.union([secret, z.strictObject({ oauth })]),
      placement: z.optional(placement),
      scheme: maybeText,
      prefix: maybeText,
    }),
  ),
  headers: named,
  origins: z.array(text),
  tls: z.optional(z.strictObject({ ca: maybeText, cert: maybeText, key: maybeText })),
  command: z.optional(z.strictObject({ run: z.array(text), cwd: text, env: named })),
});

const source = z.strictObject({
  kind: z.enum(['openapi', 'written', 'mcp']),
  location: maybeText,
  selection: z.optional(
    z.strictObject({
      readOnly: maybeFlag,
      tags: maybeTexts,
      include: maybeTexts,
      exclude: maybeTexts,
      operations: maybeTexts,
    }),
  ),
  remoteRefs: maybeFlag,
  allowPrivate: maybeFlag,
});

const group = z.strictObject({
  name: text,
  formerName: maybeText,
  title: text,
  source,
  args: z.enum(ARGUMENT_SHAPES),
  checkResponses: z.boolean(),
  connections: z.array(connection).check(z.minLength(1)),
  pages: z.array(objectId).check(z.minLength(1)),
  objects: z.array(objectId),
});

const variable = z.union([
  z.strictObject({ name: text, value: text }),
  z.strictObject({ name: text, secret, origins: z.array(text) }),
]);

const agent = z.strictObject({
  name: text,
  tokenHash: text,
  tokenEnv: maybeText,
  mode: z.enum(MODES),
  settings: z.optional(callerSettings),
  grants: z.array(z.strictObject({ group: text, tool: maybeText, connection: maybeText, writes: z.boolean() })),
});

const root: z.ZodMiniType<Root> = z.strictObject({
  format: z.literal(FORMAT),
  groups: z.array(group),
  madeGroups: z.array(z.strictObject({ name: text, members: z.array(z.strictObject({ group: text, tool: text })) })),
  variables: z.array(variable),
  agents: z.array(agent),
  gateway: z.optional(gatewaySettings),
});

export function damaged(file: string, how: string): Fault {
  return new Fault(`The library file ${file} is damaged (${how}). It was left as it is: repair it or restore a copy.`);
}

export function parseRoot(json: string, file: string): Root {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw damaged(file, messageOf(error));
  }
  if (isObject(value) && typeof value.format === 'number' && value.format > FORMAT) {
    throw new Fault(`${file} has format ${value.format}, and this Toolrack reads format ${FORMAT}. Upgrade Toolrack.`);
  }
  const parsed = root.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged(file, `it is not as expected at /${parsed.error.issues[0]?.path.join('/')}`);
}

/** Checks on the way out too: the schema has no place for a secret's value, so none can reach the file. */
export function printRoot(value: Root): string {
  return `${JSON.stringify(root.parse(value), null, 2)}\n`;
}
