import { Fault } from '../../../base/fault.ts';
import type { Written } from '../../../library/model.ts';
import { planProposal, saveProposal } from '../../../library/plan/apply.ts';
import type { Propose } from '../../../library/plan/proposal.ts';
import type { Library } from '../../../library/store.ts';
import { proposeWritten } from '../../../library/written/propose.ts';
import { parseObject } from '../../../tools/arguments/form.ts';
import type { WrittenFields } from '../../contract/curating.ts';
import type { Input } from '../../contract/requests.ts';
import { withoutFlags } from '../../reply.ts';
import { checkGroupField } from '../fields.ts';
import type { Some } from './handlers.ts';

export function writtenHandlers(library: Library): Some<'planWritten' | 'saveWritten'> {
  return {
    'library.planWritten': (tool) => {
      const plan = planProposal(library, proposalOf(tool));
      const blocked = plan.plan.find(({ action }) => action === 'blocked');
      if (blocked) throw new Fault(`${blocked.tool} cannot be saved: ${blocked.note}.`);
      return { ...plan, warnings: plan.warnings.map(withoutFlags) };
    },
    'library.saveWritten': async ({ tool, stamp }) =>
      void (await saveProposal(library, proposalOf(tool), { confirmed: stamp })),
  };
}

export function writtenFields({ method, url, headers = {}, inputSchema, places = {} }: Written): WrittenFields {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return { method, url, headers: lines.join('\n'), inputSchema: JSON.stringify(inputSchema, null, 2) ?? '', places };
}

function proposalOf({ fields, description, allowPrivate, ...tool }: Input<'library.planWritten'>): Propose {
  checkGroupField(tool.group);
  const headers = (fields.headers.match(/\S.*/g) ?? []).map((line) => {
    const [, name, value] = /^([^:]+):(.*)$/.exec(line) ?? [];
    // The line is not repeated, as it may hold a secret.
    if (name === undefined) throw new Fault('Write each header on a line of its own, as "Name: value".');
    return [name.trim(), value!.trim()];
  });
  const written: Written = {
    method: fields.method,
    url: fields.url.trim(),
    headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    inputSchema: fields.inputSchema.trim() ? parseObject(fields.inputSchema, 'The input schema') : undefined,
    places: Object.keys(fields.places).length > 0 ? fields.places : undefined,
  };
  const edits = { description: description.trim() || undefined };
  return proposeWritten({ ...tool, written, edits, connection: { allowPrivate } });
}
