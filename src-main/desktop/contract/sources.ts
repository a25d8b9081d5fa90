import * as z from 'zod/mini';
import { connection } from './connection.ts';
import { nothing, takes, text } from './takes.ts';

const which = z.strictObject({ group: text, name: text });

/** `args` and `env` have one on each line. */
const command = z.strictObject({ program: text, args: text, env: text });
const server = z.strictObject({ name: z.optional(text), reach: z.union([command, connection]) });

export const SOURCE_REQUESTS = {
  /** Gives the command as it would run, if there is one. Runs and sends nothing. */
  'library.checkServer': takes(server).gives<string | undefined>(),
  'library.registerServer': takes(server).gives<{ group: string; isListed: boolean }>(),

  'library.hasTokens': takes(which).gives<boolean>(),
  /** Opens the provider's page in the browser, and gives its address. */
  'library.startSignIn': takes(which).gives<string>(),
  'library.awaitSignIn': takes(nothing).gives<{ renews: boolean }>(),
  'library.cancelSignIn': takes(nothing).gives(),
  'library.signOut': takes(which).gives(),
};
