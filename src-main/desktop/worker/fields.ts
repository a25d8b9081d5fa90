import { Fault } from '../../base/fault.ts';
import { checkName } from '../../library/names.ts';
import { toolsOf } from '../../library/records.ts';
import { revisedConnection } from '../../library/revise-connection.ts';
import type { Library } from '../../library/store.ts';
import { checkSecretInput } from '../../secrets/secret.ts';
import type { Tool } from '../../tools/model.ts';
import { parseBaseUrl } from '../../upstream/connection.ts';
import { newConnection } from '../../upstream/new-connection.ts';
import type { Field } from '../contract/bridge.ts';
import type { ConnectionChoice } from '../contract/requests.ts';
import { FieldFault } from '../reply.ts';

// The use cases make these checks too. Made one at a time first, each fault can be shown beside its own field.

export function at(field: Field, check: () => unknown): void {
  try {
    check();
  } catch (error) {
    throw error instanceof Fault ? new FieldFault(field, error.message) : error;
  }
}

export function checkGroupField(name: string): void {
  at('group', () => checkName(name, 'a group'));
}

/** `adding` are the tools that are about to join the group, which need not exist yet. */
export function checkConnectionFields(
  library: Library,
  name: string,
  input: ConnectionChoice,
  adding: Tool[],
  connection?: string,
): void {
  const { baseUrl, credentials } = input;
  if (baseUrl !== undefined) at('baseUrl', () => parseBaseUrl(baseUrl));
  for (const { secret } of [...(credentials ?? []), { secret: input.oauth?.secret }]) {
    if (secret) at('secret', () => checkSecretInput(secret));
  }
  at('headers', () => {
    const empty = input.headers?.find(({ value }) => value === '');
    if (empty) throw new Fault(`The header ${empty.name} has no value. Enter one, or remove the header.`);
    newConnection({ headers: input.headers }, []);
  });

  library.read((snapshot) => {
    const group = snapshot.root.groups.find((candidate) => candidate.name === name);
    const before = group?.connections.find((each) => connection === undefined || each.name === connection);
    if (credentials || !group || !before?.credentials.length) return;
    // The form's empty field promised to keep the stored secret, so losing it must not pass in silence.
    const tools = [...adding, ...toolsOf(snapshot, group).map(({ tool }) => tool)];
    if (revisedConnection(before, input, tools).credentials.length === 0) {
      throw new FieldFault(
        'secret',
        'The stored secret was confirmed for another origin. Enter it again for this one.',
      );
    }
  });
}
