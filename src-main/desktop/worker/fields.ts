import { Fault } from '../../base/fault.ts';
import { checkName } from '../../library/names.ts';
import type { Field } from '../contract/bridge.ts';
import { FieldFault } from '../reply.ts';

// The use cases make these checks too. Made one at a time first, each fault can be shown beside its own field.

export function at<T>(field: Field, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof Fault ? new FieldFault(field, error.message) : error;
  }
}

export function checkGroupField(name: string): void {
  at('group', () => checkName(name, 'a group'));
}
