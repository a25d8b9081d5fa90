// Calls that a person makes straight to the API.
import { Fault } from '../../../base/fault.ts';
import type { JsonObject } from '../../../base/json.ts';
import { inMiB, LIMITS } from '../../../base/limits.ts';
import { toolToCall } from '../../../library/call.ts';
import type { Library } from '../../../library/store.ts';
import { describeTool } from '../../../mcp/listing.ts';
import { checkAcknowledged, parseObject } from '../../../tools/arguments/form.ts';
import type { Input } from '../../contract/requests.ts';
import { withoutFlags } from '../../wording.ts';
import { answerView, callFields, requestView } from './call-views.ts';
import type { Some } from './handlers.ts';

export function argumentsIn(json: string): JsonObject {
  if (json.length <= LIMITS.requestBytes) return parseObject(json, 'The arguments');
  throw new Fault(`The arguments are larger than the ${inMiB(LIMITS.requestBytes)} that a call can carry.`);
}

/** What an API has answered is shown as it came. Only the last line is then Toolrack's advice. */
function reword(error: string): string {
  const start = error.startsWith('The API answered') ? error.lastIndexOf('\n') + 1 : 0;
  return error.slice(0, start) + withoutFlags(error.slice(start));
}

export function trialHandlers(library: Library): Some<'callForm' | 'previewCall' | 'call'> {
  /** A form has a field for each argument, so it is flat whatever shape the group gives agents. */
  function bind({
    tool: { group, name, version },
    connection,
  }: Input<'library.callForm'>): ReturnType<typeof toolToCall> {
    return { ...toolToCall(library, `${group}/${name}`, { version, connection }), shape: 'flat' };
  }

  return {
    'library.callForm': (input) => {
      const bound = bind(input);
      const { inputSchema } = describeTool({ ...bound, name: bound.tool.name });
      return { fields: callFields(inputSchema), isWrite: bound.tool.risk !== 'reads' };
    },
    'library.previewCall': async (trial) => {
      const { previewRequest } = await import('../../../upstream/execute.ts');
      return requestView(await previewRequest(bind(trial), argumentsIn(trial.json)));
    },
    'library.call': async ({ trial, acknowledged }) => {
      const { callAsPerson } = await import('../../../mcp/activity/person.ts');
      const bound = bind(trial);
      checkAcknowledged(bound.tool.risk !== 'reads', acknowledged);
      return answerView(() => callAsPerson(library, bound, argumentsIn(trial.json), 'window'), reword);
    },
  };
}
