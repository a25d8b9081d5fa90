import { setOrigins } from '../../../library/settings.ts';
import type { Library } from '../../../library/store.ts';
import { listVariables, removeVariable, setVariable } from '../../../library/variables/manage.ts';
import type { Some } from './handlers.ts';

export function variableHandlers(library: Library): Some<'variables' | 'setVariable' | 'removeVariable'> {
  return {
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
