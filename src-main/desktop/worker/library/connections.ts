import { addConnection, removeConnection, setConnection } from '../../../library/connections.ts';
import type { Library } from '../../../library/store.ts';
import { checkConnectionFields, connectionInput } from '../connection-input.ts';
import type { Some } from './handlers.ts';

export function connectionHandlers(library: Library): Some<'saveConnection' | 'useConnection' | 'removeConnection'> {
  return {
    'library.saveConnection': async ({ group, name, isNew, reach }) => {
      checkConnectionFields(library, group, reach, [], name);
      const input = connectionInput(reach);
      await (isNew ? addConnection(library, group, name, input) : setConnection(library, group, input, { name }));
    },
    'library.useConnection': async ({ group, name }) =>
      void (await setConnection(library, group, {}, { name, isDefault: true })),
    'library.removeConnection': ({ group, name }) => removeConnection(library, group, name),
  };
}
