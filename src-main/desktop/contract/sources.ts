import * as z from 'zod/mini';
import { command, reach } from './connection.ts';
import { nothing, takes, text } from './takes.ts';

const which = z.strictObject({ group: text, name: text });

export const SOURCE_REQUESTS = {
  /** Gives the command as it would run. Runs nothing. */
  'library.describeCommand': takes(command).gives<string>(),
  'library.registerServer': takes(z.strictObject({ name: z.optional(text), reach })).gives<{
    group: string;
    isListed: boolean;
  }>(),

  'library.hasTokens': takes(which).gives<boolean>(),
  /** Opens the provider's page in the browser, and gives its address. */
  'library.startSignIn': takes(which).gives<string>(),
  'library.awaitSignIn': takes(nothing).gives<{ renews: boolean }>(),
  'library.cancelSignIn': takes(nothing).gives(),
  'library.signOut': takes(which).gives(),
};
