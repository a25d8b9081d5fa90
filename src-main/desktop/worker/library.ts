import type { Library } from '../../library/store.ts';
import type { Handlers } from '../contract/requests.ts';
import { activityHandlers } from './library/activity.ts';
import { agentHandlers } from './library/agents.ts';
import { clientHandlers } from './library/clients.ts';
import { connectionHandlers } from './library/connections.ts';
import { costHandlers } from './library/costs.ts';
import { groupHandlers } from './library/groups.ts';
import { manifestHandlers } from './library/manifests.ts';
import { overviewHandlers } from './library/overview.ts';
import { refreshHandlers } from './library/refresh.ts';
import { serverHandlers } from './library/servers.ts';
import { settingHandlers } from './library/settings.ts';
import { signInHandlers } from './library/sign-in.ts';
import { testHandlers } from './library/test-session.ts';
import { rowHandlers } from './library/tool-rows.ts';
import { toolHandlers } from './library/tools.ts';
import { trialHandlers } from './library/trials.ts';
import { variableHandlers } from './library/variables.ts';
import { writtenHandlers } from './library/written.ts';

export function libraryHandlers(library: Library): Handlers<'library'> {
  return {
    ...overviewHandlers(library),
    ...rowHandlers(library),
    ...costHandlers(library),
    ...toolHandlers(library),
    ...writtenHandlers(library),
    ...groupHandlers(library),
    ...connectionHandlers(library),
    ...variableHandlers(library),
    ...manifestHandlers(library),
    ...refreshHandlers(library),
    ...serverHandlers(library),
    ...settingHandlers(library),
    ...signInHandlers(library),
    ...agentHandlers(library),
    ...clientHandlers(library),
    ...trialHandlers(library),
    ...testHandlers(library),
    ...activityHandlers(library),
  };
}
