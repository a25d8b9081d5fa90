import type { Bridge, Failure, Field, Reply } from '../../src-main/desktop/contract/bridge.ts';
import type { Input, RequestName, Result } from '../../src-main/desktop/contract/requests.ts';

export type { Failure, Field } from '../../src-main/desktop/contract/bridge.ts';
export type { ConnectionChoice, Input, Result } from '../../src-main/desktop/contract/requests.ts';
export type * from '../../src-main/desktop/contract/agents.ts';
export type * from '../../src-main/desktop/contract/connection.ts';
export type * from '../../src-main/desktop/contract/curating.ts';
export type * from '../../src-main/desktop/contract/import.ts';
export type * from '../../src-main/desktop/contract/overview.ts';
export type * from '../../src-main/desktop/contract/settings.ts';
export type * from '../../src-main/desktop/contract/shell.ts';
export type * from '../../src-main/desktop/contract/views.ts';

const bridge = (window as unknown as { toolrack: Bridge }).toolrack;

export const { on, pathOf } = bridge;

class RequestFailure extends Error implements Failure {
  field?: Field;
}

export async function ask<N extends RequestName>(
  name: N,
  ...[input]: Input<N> extends undefined ? [] : [Input<N>]
): Promise<Result<N>> {
  const reply = JSON.parse(await bridge.request(name, input as Input<N>)) as Reply<Result<N>>;
  if ('failure' in reply) throw Object.assign(new RequestFailure(), reply.failure);
  return reply.value;
}

export function failureOf(error: unknown): Failure {
  return error instanceof RequestFailure ? { message: error.message, field: error.field } : { message: String(error) };
}
