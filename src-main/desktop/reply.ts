import { Fault, messageOf } from '../base/fault.ts';
import type { Failure, Field, Reply, ReplyText } from './contract/bridge.ts';
import type { CheckedRequest, RequestName } from './contract/requests.ts';
import { withoutFlags } from './wording.ts';

/** A fault that a form shows beside one of its fields. */
export class FieldFault extends Fault {
  readonly field: Field;

  constructor(field: Field, message: string) {
    super(message);
    this.field = field;
  }
}

export function failureText(error: unknown): ReplyText {
  if (!(error instanceof Fault)) console.error(error);
  const failure: Failure = {
    message: error instanceof Fault ? withoutFlags(error.message) : `Toolrack failed unexpectedly: ${messageOf(error)}`,
    field: error instanceof FieldFault ? error.field : undefined,
  };
  return JSON.stringify({ failure } satisfies Reply<never>);
}

/** Runs the handler of a request. What it throws becomes a reply too. */
export async function answer(
  handlers: Partial<Record<RequestName, (input: never) => unknown>>,
  { name, input }: CheckedRequest,
): Promise<ReplyText> {
  try {
    return JSON.stringify({ value: await handlers[name]!(input as never) } satisfies Reply<unknown>);
  } catch (error) {
    return failureText(error);
  }
}
