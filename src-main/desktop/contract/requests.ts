import * as z from 'zod/mini';
import type { ClientEntry } from '../../clients/entries.ts';
import type { AgentToken } from '../../library/agents.ts';
import type { Plan } from '../../library/import.ts';
import type { AgentToolRow, GroupToolRow, OperationView, Overview, Preview, ServerState, ToolView } from './views.ts';
import { SHELL_REQUESTS } from './shell.ts';
import { index, nothing, takes, text, type Request } from './takes.ts';

const source = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('file'), path: text }),
  z.strictObject({ kind: z.literal('url'), url: text }),
]);

const placement = z.union([
  z.strictObject({ kind: z.enum(['bearer', 'basic']) }),
  z.strictObject({ kind: z.enum(['header', 'query', 'cookie']), name: text }),
]);

/** It has no form for a keychain reference, so the page cannot point one connection at another's secret. */
const secret = z.union([z.strictObject({ value: text }), z.strictObject({ env: text })]);

const connection = z.strictObject({
  baseUrl: z.optional(text),
  allowPrivate: z.boolean(),
  credentials: z.optional(z.array(z.strictObject({ secret, placement: z.optional(placement) }))),
});

const choice = z.strictObject({
  /** Places in the preview's rows. */
  selected: z.array(index),
  group: z.optional(text),
  version: z.optional(text),
  connection,
  publish: z.boolean(),
});

const agent = z.strictObject({
  name: text,
  grants: z.array(z.strictObject({ group: text, tool: z.optional(text), writes: z.boolean() })),
});

/**
 * Everything that the page can ask for. The prefix says who answers: `app` the main process, `import` the worker that
 * holds the open document, `library` the worker that reads and writes the library. No result holds an API's secret.
 */
export const REQUESTS = {
  ...SHELL_REQUESTS,
  'app.server': takes(nothing).gives<ServerState>(),
  'app.retryServer': takes(nothing).gives(),
  'app.chooseFile': takes(nothing).gives<Source | undefined>(),
  'app.takeSource': takes(nothing).gives<Source | undefined>(),
  'app.startSample': takes(nothing).gives<{ source: Source; baseUrl: string }>(),
  'app.sampleProblem': takes(z.strictObject({ group: text })).gives<string | undefined>(),
  'app.closeImport': takes(nothing).gives(),
  'app.clientEntries': takes(z.strictObject({ agent: text, token: text })).gives<ClientEntry[]>(),
  'app.copy': takes(text).gives(),

  'import.open': takes(source).gives<Preview>(),
  'import.operation': takes(index).gives<OperationView>(),
  'import.plan': takes(choice).gives<Plan>(),
  'import.save': takes(choice).gives<{ group: string }>(),

  'library.overview': takes(nothing).gives<Overview>(),
  'library.keychainProblem': takes(nothing).gives<string | undefined>(),
  'library.tools': takes(z.strictObject({ group: text })).gives<GroupToolRow[]>(),
  'library.tool': takes(z.strictObject({ group: text, name: text, version: text })).gives<ToolView>(),
  'library.publish': takes(z.strictObject({ group: text, names: z.array(text) })).gives(),
  'library.updateConnection': takes(z.strictObject({ group: text, connection })).gives(),
  'library.deleteGroup': takes(z.strictObject({ group: text })).gives(),
  'library.agentTools': takes(z.strictObject({ name: text })).gives<AgentToolRow[]>(),
  'library.addAgent': takes(agent).gives<AgentToken>(),
  'library.setGrants': takes(agent).gives(),
  'library.rotateToken': takes(z.strictObject({ name: text })).gives<AgentToken>(),
  'library.removeAgent': takes(z.strictObject({ name: text })).gives(),
};

export type Source = z.infer<typeof source>;
export type ConnectionChoice = z.infer<typeof connection>;
export type ImportChoice = z.infer<typeof choice>;

export type RequestName = keyof typeof REQUESTS;
export type Input<N extends RequestName> = z.infer<(typeof REQUESTS)[N]['input']>;
export type Result<N extends RequestName> = (typeof REQUESTS)[N] extends Request<unknown, infer R> ? R : never;

/** A request that has been checked against its schema. */
export interface CheckedRequest {
  name: RequestName;
  input: unknown;
}

/** One function for each request with this prefix. */
export type Handlers<Prefix extends string> = {
  [N in RequestName & `${Prefix}.${string}`]: (input: Input<N>) => Result<N> | Promise<Result<N>>;
};
