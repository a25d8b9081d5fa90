import { addConnection, removeConnection, setConnection } from '../../../library/connections.ts';
import { deleteGroup, makeGroup, renameGroup } from '../../../library/groups.ts';
import { moveMembers } from '../../../library/move-members.ts';
import { setOrigins } from '../../../library/settings.ts';
import type { Library } from '../../../library/store.ts';
import { listVariables, removeVariable, setVariable } from '../../../library/variables/manage.ts';
import { checkConnectionFields, connectionInput } from '../connection-input.ts';
import type { Some } from './handlers.ts';

type Groups = 'makeGroup' | 'moveTools' | 'renameGroup' | 'deleteGroup' | 'exportGroup';
type Connections = 'saveConnection' | 'useConnection' | 'removeConnection';
type Variables = 'variables' | 'setVariable' | 'removeVariable';

export function groupHandlers(library: Library): Some<Groups | Connections | Variables> {
  return {
    'library.makeGroup': async ({ group, tools }) => void (await makeGroup(library, group, tools)),
    'library.moveTools': (move) => moveMembers(library, move),
    'library.renameGroup': ({ group, to }) => renameGroup(library, group, to),
    'library.deleteGroup': ({ group }) => deleteGroup(library, group),
    'library.exportGroup': async ({ folder, readOnly, ...choice }) => {
      const { exportGroup } = await import('../../../export/export-group.ts');
      return exportGroup(library, folder, { ...choice, selection: { readOnly } });
    },

    'library.saveConnection': async ({ group, name, isNew, reach }) => {
      checkConnectionFields(library, group, reach, [], name);
      const input = connectionInput(reach);
      await (isNew ? addConnection(library, group, name, input) : setConnection(library, group, input, { name }));
    },
    'library.useConnection': async ({ group, name }) =>
      void (await setConnection(library, group, {}, { name, isDefault: true })),
    'library.removeConnection': ({ group, name }) => removeConnection(library, group, name),

    'library.variables': () => listVariables(library),
    'library.setVariable': async (variable) => {
      if ('value' in variable) return void (await setVariable(library, variable));
      const { name, secret, origins } = variable;
      await (secret === 'stored'
        ? setOrigins(library, name, origins)
        : setVariable(library, { name, secret, origins }));
    },
    'library.removeVariable': ({ name }) => removeVariable(library, name),
  };
}
