import { registerServer } from '../../../library/mcp-servers.ts';
import type { Library } from '../../../library/store.ts';
import { describeCommand, newCommand } from '../../../upstream/command.ts';
import { checkConnectionFields, connectionInput } from '../connection-input.ts';
import { checkGroupField } from '../fields.ts';
import type { Some } from './handlers.ts';

export function serverHandlers(library: Library): Some<'describeCommand' | 'registerServer'> {
  return {
    'library.describeCommand': (command) => describeCommand(newCommand(connectionInput(command).command!)),
    'library.registerServer': async ({ name, reach }) => {
      if (name !== undefined) checkGroupField(name);
      checkConnectionFields(library, name ?? '', reach, []);
      const { group, offered } = await registerServer(library, { name, connection: connectionInput(reach) });
      return { group, isListed: offered !== undefined };
    },
  };
}
