import { addAgent, removeAgent, rotateToken, setGrants } from '../../../library/agents.ts';
import type { Library } from '../../../library/store.ts';
import type { Some } from './handlers.ts';

type Agents = 'addAgent' | 'setGrants' | 'rotateToken' | 'removeAgent';

export function agentHandlers(library: Library): Some<Agents> {
  return {
    'library.addAgent': (agent) => addAgent(library, agent),
    'library.setGrants': ({ name, grants }) => setGrants(library, name, grants),
    'library.rotateToken': ({ name }) => rotateToken(library, name),
    'library.removeAgent': ({ name }) => removeAgent(library, name),
  };
}
