import * as z from 'zod/mini';
import { Fault, messageOf } from '../base/fault.ts';
import { isObject } from '../base/json.ts';
import { ARGUMENT_SHAPES } from '../tools/model.ts';
import { FORMAT, MODES, type Root } from './model.ts';

const text = z.string();
const maybeText = z.optional(text);
const objectId = text.check(z.regex(/^[0-9a-f]{64}$/));
const secret = z.union([z.strictObject({ env: text }), z.strictObject({ keychain: text })]);
const placement = z.union([
  z.strictObject({ kind: z.enum(['bearer', 'basic']) }),
  z.strictObject({ kind: z.enum(['header', 'query', 'cookie']), name: text }),
]);

const connection = z.strictObject({
  name: text,
  baseUrl: maybeText,
  allowPrivate: z.boolean(),
  timeoutSeconds: z.optional(z.number()),
  credentials: z.array(
    z.strictObject({ secret, placement: z.optional(placement), scheme: maybeText, prefix: maybeText }),
  ),
  headers: z.array(z.union([z.strictObject({ name: text, value: text }), z.strictObject({ name: text, secret })])),
  origins: z.array(text),
  tls: z.optional(z.strictObject({ ca: maybeText, cert: maybeText, key: maybeText })),
});

const group = z.strictObject({
  name: text,
  title: text,
  source: z.strictObject({ kind: z.literal('openapi'), location: maybeText }),
  args: z.enum(ARGUMENT_SHAPES),
  checkResponses: z.boolean(),
  connections: z.array(connection).check(z.minLength(1)),
  tools: objectId,
  catalogs: z.array(objectId),
});

const agent = z.strictObject({
  name: text,
  tokenHash: text,
  mode: z.enum(MODES),
  grants: z.array(z.strictObject({ group: text, tool: maybeText, writes: z.boolean() })),
});

const root: z.ZodMiniType<Root> = z.strictObject({
  format: z.literal(FORMAT),
  groups: z.array(group),
  agents: z.array(agent),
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
