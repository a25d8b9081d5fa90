import type * as z from 'zod/mini';
import { AGENT_REQUESTS } from './agents.ts';
import type { connection } from './connection.ts';
import { CURATING_REQUESTS } from './curating.ts';
import { IMPORT_REQUESTS } from './import.ts';
import { OVERVIEW_REQUESTS } from './overview.ts';
import { SETTING_REQUESTS } from './settings.ts';
import { SHELL_REQUESTS } from './shell.ts';
import { SOURCE_REQUESTS } from './sources.ts';
import type { Request } from './takes.ts';

/**
 * Everything that the page can ask for. The prefix says who answers: `app` the main process, `import` the worker that
 * holds the open document, `library` the worker that reads and writes the library. No result holds an API's secret.
 */
export const REQUESTS = {
  ...SHELL_REQUESTS,
  ...IMPORT_REQUESTS,
  ...OVERVIEW_REQUESTS,
  ...CURATING_REQUESTS,
  ...AGENT_REQUESTS,
  ...SOURCE_REQUESTS,
  ...SETTING_REQUESTS,
};

export type ConnectionChoice = z.infer<typeof connection>;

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
