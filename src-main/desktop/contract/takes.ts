import * as z from 'zod/mini';

export interface Request<Schema, Result> {
  input: Schema;
  /** Never set: it only carries the type. */
  result?: Result;
}

export function takes<Schema extends z.ZodMiniType>(
  input: Schema,
): { gives<Result = void>(): Request<Schema, Result> } {
  return { gives: () => ({ input }) };
}

export const nothing = z.undefined();
export const text = z.string().check(z.maxLength(65_536));
export const index = z.int().check(z.nonnegative());
