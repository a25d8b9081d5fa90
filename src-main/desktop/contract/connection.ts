import * as z from 'zod/mini';
import { text } from './takes.ts';

const placement = z.union([
  z.strictObject({ kind: z.enum(['bearer', 'basic']) }),
  z.strictObject({ kind: z.enum(['header', 'query', 'cookie']), name: text }),
]);

/** It has no form for a keychain reference, so the page cannot point one connection at another's secret. */
export const secret = z.union([z.strictObject({ value: text }), z.strictObject({ env: text })]);

export const connection = z.strictObject({
  baseUrl: z.optional(text),
  allowPrivate: z.boolean(),
  credentials: z.optional(z.array(z.strictObject({ secret, placement: z.optional(placement) }))),
  headers: z.optional(z.array(z.strictObject({ name: text, value: text }))),
});
