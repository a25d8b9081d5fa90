import * as z from 'zod/mini';
import type { ClientEntry } from '../../clients/entries.ts';
import type { Plan } from '../../library/import.ts';
import { AGENT_REQUESTS } from './agents.ts';
import { connection } from './connection.ts';
import { CURATING_REQUESTS } from './curating.ts';
import { SHELL_REQUESTS } from './shell.ts';
import { index, nothing, takes, text, type Request } from './takes.ts';
import type { ApprovalView, OperationView, Overview, Preview, ServerState } from './views.ts';

const source = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('file'), path: text }),
  z.strictObject({ kind: z.literal('url'), url: text }),
]);

const choice = z.strictObject({
  /** Places in the preview's rows. */
  selected: z.array(index),
  group: z.optional(text),
  version: z.optional(text),
  connection,
  publish: z.boolean(),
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
  'app.chooseFolder': takes(nothing).gives<string | undefined>(),
  'app.takeSource': takes(nothing).gives<Source | undefined>(),
  'app.startSample': takes(nothing).gives<{ source: Source; baseUrl: string }>(),
  'app.sampleProblem': takes(z.strictObject({ group: text })).gives<string | undefined>(),
  'app.closeImport': takes(nothing).gives(),
  'app.clientEntries': takes(z.strictObject({ agent: text, token: text })).gives<ClientEntry[]>(),
  'app.approvals': takes(nothing).gives<ApprovalView[]>(),
  'app.answerApproval': takes(z.strictObject({ id: text, approve: z.boolean() })).gives(),
  'app.copy': takes(text).gives(),

  'import.open': takes(source).gives<Preview>(),
  'import.operation': takes(index).gives<OperationView>(),
  'import.plan': takes(choice).gives<Plan>(),
  'import.save': takes(choice).gives<{ group: string }>(),

  'library.overview': takes(nothing).gives<Overview>(),
  'library.keychainProblem': takes(nothing).gives<string | undefined>(),
  ...CURATING_REQUESTS,
  ...AGENT_REQUESTS,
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
