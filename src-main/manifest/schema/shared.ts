// The parts that a manifest and a settings file have in common.
import * as z from 'zod';
import { callerSettings, gatewayFields } from '../../library/gateway-format.ts';
import { FORMAT, MODES } from '../../library/model.ts';
import { CLIENT_AUTHS, FLOWS } from '../../secrets/oauth.ts';
import { ARGUMENT_SHAPES, RISKS } from '../../tools/model.ts';

export const text = z.string();

export const heading = {
  $schema: text.optional().describe('For editors. Toolrack ignores it.'),
  toolrack: z.literal(FORMAT).describe("The file's format."),
};

export const server = z
  .strictObject({
    port: z.int().min(0).max(65_535).optional().describe('0 picks one.'),
    host: text.min(1).optional().describe('By default 127.0.0.1. Beyond loopback it needs "publicUrl".'),
    ...gatewayFields,
    path: text
      .regex(/^(\/[\w-][\w.-]*)*\/mcp$/, 'Expected a path that ends in /mcp')
      .optional()
      .describe("The endpoint's path. By default /mcp."),
  })
  .describe('For "serve --config".');

const secret = z
  .union([z.strictObject({ env: text }), z.strictObject({ stored: z.literal(true) })], {
    error: 'Expected {env: VARIABLE} or {stored: true}. A secret itself never goes in this file',
  })
  .meta({ id: 'secret', description: 'An environment variable, or the secret that the library has in this place.' });

const credential = z.strictObject({
  secret,
  sentAs: text.optional().describe("bearer, basic, header:NAME, query:NAME or cookie:NAME. By default the document's."),
  scheme: text.optional().describe('The one scheme of the document that this secret is for.'),
  prefix: text.optional().describe('Text before the key, such as "token ".'),
});

const headerValue = z.union([text, secret], { error: 'Expected text, {env: VARIABLE} or {stored: true}' });

const oauth = z
  .strictObject({
    clientId: text,
    secret: secret.optional().describe('The client secret. A public client has none.'),
    flow: z.enum(FLOWS).optional(),
    clientAuth: z.enum(CLIENT_AUTHS).optional(),
    tokenUrl: text.optional(),
    refreshUrl: text.optional(),
    authorizationUrl: text.optional(),
    redirectUri: text.optional(),
    scopes: z.array(text).optional(),
    parameters: z.record(text, text).optional(),
  })
  .describe("Gets access tokens. What is left out comes from the document's scheme.");

const command = z
  .strictObject({
    run: z.array(text).min(1).describe('The program and its arguments.'),
    cwd: text.optional().describe("By default this file's folder."),
    env: z.record(text, headerValue).optional(),
  })
  .describe('An MCP server on this computer. It runs only after a person has confirmed it.');

export const connection = z
  .strictObject({
    name: text.optional().describe("By default the group's first connection."),
    baseUrl: text.optional().describe('Replaces every server and base path in the document.'),
    allowPrivate: z.boolean().optional().describe('Allow private and loopback addresses.'),
    timeoutSeconds: z.number().optional(),
    auth: z.array(credential).optional(),
    oauth: oauth.optional(),
    command: command.optional(),
    headers: z.record(text, headerValue).optional().describe('Sent with every request.'),
    tls: z.strictObject({ ca: text, cert: text, key: text }).partial().optional().describe('Paths of PEM files.'),
  })
  .describe('How to reach one deployment. What is left out stays as it is.');

export const variable = z
  .strictObject({
    name: text,
    value: text.optional(),
    secret: secret.optional(),
    origins: z.array(text).optional().describe('Where a new secret variable may be sent.'),
  })
  .describe('Used as {{ global.NAME }}. It has a value or a secret.');

export const offering = {
  args: z.enum(ARGUMENT_SHAPES).optional().describe('How arguments are laid out.'),
  checkResponses: z.boolean().optional().describe('Fail answers that differ from the document.'),
};

const argumentEdit = z.strictObject({
  description: text.min(1).optional(),
  hidden: z.boolean().optional().describe('Not offered to agents, and not sent.'),
  pin: z.unknown().optional().describe('Not offered to agents. This value is always sent.'),
});

export const edits = {
  description: text.min(1).optional(),
  risk: z.enum(RISKS).optional(),
  safeToRepeat: z.boolean().optional(),
  reachesOutside: z.boolean().optional(),
  needsApproval: z.boolean().optional().describe('By default, what deletes or is undeclared does.'),
  arguments: z
    .record(text, argumentEdit)
    .optional()
    .describe('By name, or by place and name: query.limit, body.title.'),
};

export const agentBasics = {
  name: text,
  mode: z.enum(MODES).optional().describe('How tools are offered.'),
  tokenEnv: text.optional().describe('The environment variable that holds its token.'),
  settings: z.optional(callerSettings).describe('Its limits, its OAuth scope, and approval by elicitation.'),
};

export type ServerSpec = z.infer<typeof server>;
export type SecretSpec = z.infer<typeof secret>;
export type ConnectionSpec = z.infer<typeof connection>;
export type VariableSpec = z.infer<typeof variable>;
export type EditsSpec = z.infer<z.ZodObject<typeof edits>>;
