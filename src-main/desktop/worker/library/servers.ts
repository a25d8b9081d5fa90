import { homedir } from 'node:os';
import { checkRegistration, registerServer, type Registration } from '../../../library/mcp-servers.ts';
import type { Library } from '../../../library/store.ts';
import { describeCommand, parseVariable } from '../../../upstream/command.ts';
import type { Input } from '../../contract/requests.ts';
import { checkConnectionFields, checkGroupField } from '../fields.ts';
import type { Some } from './handlers.ts';

const linesOf = (text: string): string[] => text.match(/\S(.*\S)?/g) ?? [];

export function serverHandlers(library: Library): Some<'checkServer' | 'registerServer'> {
  function registrationOf({ name, reach }: Input<'library.checkServer'>): Registration {
    if (name !== undefined) checkGroupField(name);
    if ('program' in reach) {
      const run = [reach.program.trim(), ...linesOf(reach.args)];
      return { name, connection: { command: { run, cwd: homedir(), env: linesOf(reach.env).map(parseVariable) } } };
    }
    checkConnectionFields(library, name ?? '', reach, []);
    return { name, connection: reach };
  }

  return {
    'library.checkServer': (server) => {
      const { command } = checkRegistration(library, registrationOf(server));
      return command && describeCommand(command);
    },
    'library.registerServer': async (server) => {
      const { group, offered } = await registerServer(library, registrationOf(server));
      return { group, isListed: offered !== undefined };
    },
  };
}
