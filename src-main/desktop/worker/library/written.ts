import { Fault } from '../../../base/fault.ts';
import type { Written } from '../../../library/model.ts';
import { checkToolName } from '../../../library/names.ts';
import { planProposal, saveProposal } from '../../../library/plan/apply.ts';
import type { Propose } from '../../../library/plan/proposal.ts';
import type { Library } from '../../../library/store.ts';
import { compileWritten } from '../../../library/written/compile.ts';
import { proposeWritten } from '../../../library/written/propose.ts';
import { parseObject } from '../../../tools/arguments/form.ts';
import type { RequestTemplate } from '../../../tools/model.ts';
import type { UsualPlace, WrittenFields } from '../../contract/curating.ts';
import type { Input } from '../../contract/requests.ts';
import { planInWindowWords } from '../../wording.ts';
import { at, checkGroupField } from '../fields.ts';
import type { Some } from './handlers.ts';

export function writtenHandlers(library: Library): Some<'placeArguments' | 'planWritten' | 'saveWritten'> {
  return {
    'library.placeArguments': ({ keys, method, url, headers }) => {
      const inputSchema = { properties: Object.fromEntries(keys.map((key) => [key, {}])) };
      return placesIn(requestOf({ method, url: url || '/', headers: headersOf(headers), inputSchema }));
    },
    'library.planWritten': (tool) => {
      const plan = planProposal(library, proposalOf(tool));
      const blocked = plan.plan.find(({ action }) => action === 'blocked');
      if (blocked) throw new Fault(`${blocked.tool} cannot be saved: ${blocked.note}.`);
      return planInWindowWords(plan);
    },
    'library.saveWritten': async ({ tool, stamp }) =>
      void (await saveProposal(library, proposalOf(tool), { confirmed: stamp })),
  };
}

export function writtenFields({ method, url, headers = {}, inputSchema, places = {} }: Written): WrittenFields {
  const pairs = Object.entries(headers).map(([name, value]) => ({ name, value }));
  return { method, url, headers: pairs, inputSchema: JSON.stringify(inputSchema, null, 2) ?? '', places };
}

const requestOf = (written: Written): RequestTemplate => compileWritten('tool', written).tool.request;

function placesIn({ parameters, body }: RequestTemplate): { key: string; place: UsualPlace }[] {
  return [
    ...parameters.map(({ name, in: place }) => ({ key: name, place: place === 'path' ? 'named' : 'query' }) as const),
    ...Object.keys(body?.schema.properties ?? {}).map((key) => ({ key, place: 'body' }) as const),
  ];
}

function headersOf(pairs: WrittenFields['headers']): Written['headers'] {
  const given = pairs.map(({ name, value }) => [name.trim(), value.trim()] as const).filter((pair) => pair.join(''));
  const twice = given.find(([name], index) => given.findIndex(([other]) => other === name) < index);
  if (twice) throw new Fault(`The header ${twice[0]} is there twice. Put its values in one.`);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Each part is checked as it is added, so that a fault shows at its own field. */
function writtenOf({ method, ...fields }: WrittenFields): Written {
  const url = fields.url.trim();
  at('url', () => requestOf({ method: 'GET', url }));
  const headers = at('headers', () => headersOf(fields.headers));
  at('headers', () => requestOf({ method: 'GET', url, headers }));
  const json = fields.inputSchema.trim();
  const inputSchema = json ? at('schema', () => parseObject(json, 'The input schema')) : undefined;
  const request = at('schema', () => requestOf({ method: 'GET', url, headers, inputSchema }));
  // A place that was chosen for an argument lapses when the argument goes, or the request comes to name it.
  const free = placesIn(request).flatMap(({ key, place }) => (place === 'named' ? [] : key));
  const places = Object.entries(fields.places).filter(([key]) => free.includes(key));
  return { method, url, headers, inputSchema, places: places.length > 0 ? Object.fromEntries(places) : undefined };
}

function proposalOf({ fields, description, allowPrivate, ...tool }: Input<'library.planWritten'>): Propose {
  at('toolName', () => checkToolName(tool.name));
  checkGroupField(tool.group);
  const edits = { description: description.trim() || undefined };
  return proposeWritten({ ...tool, written: writtenOf(fields), edits, connection: { allowPrivate } });
}
