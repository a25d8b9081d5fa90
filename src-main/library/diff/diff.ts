import { isDeepStrictEqual } from 'node:util';
import { unique } from '../../base/collections.ts';
import { own } from '../../base/json.ts';
import { curatedLayout } from '../../tools/arguments/curate.ts';
import { flatArguments, objectOf } from '../../tools/arguments/input-schema.ts';
import { layoutOf } from '../../tools/arguments/layout.ts';
import { editedTool } from '../../tools/edits.ts';
import type { Tool } from '../../tools/model.ts';
import type { Version } from '../bind.ts';
import { isRiskier } from '../risk-answers.ts';
import { diffSchemas, type Side } from './schemas.ts';

export interface Difference {
  message: string;
  /** `breaking`: a call that worked may now be refused. `risk`: a call may now do more. */
  mark?: 'breaking' | 'risk';
}

/** What an agent would find changed, with what matters most first. */
export function diffVersions(from: Version, to: Version): Difference[] {
  const [before, after] = [from, to].map(({ content, name, edits }) => editedTool(content.tool, name, edits)) as [
    Tool,
    Tool,
  ];
  const all = [
    ...diffFields(before, after),
    ...diffApproval(from, to),
    ...diffSchemas(inputsOf(from), inputsOf(to)),
    ...diffPins(from, to),
  ];
  return [
    ...all.filter(({ mark }) => mark === 'risk'),
    ...all.filter(({ mark }) => mark === 'breaking'),
    ...all.filter(({ mark }) => !mark),
  ];
}

function diffApproval(from: Version, to: Version): Difference[] {
  const [was, is] = [from.edits?.needsApproval, to.edits?.needsApproval];
  if (was === is) return [];
  const message = `"needs approval" was ${was ?? 'by its risk'}, is ${is ?? 'by its risk'}`;
  return [{ message, ...((was || is === false) && { mark: 'risk' }) }];
}

function inputsOf({ content: { tool, definitions }, edits }: Version): Side {
  const layout = curatedLayout(layoutOf(tool, definitions), edits?.arguments);
  return { view: layout.view, definitions, schema: objectOf(flatArguments(layout)) };
}

function diffFields(before: Tool, after: Tool): Difference[] {
  const found: Difference[] = [];
  const compare = (what: string, read: (tool: Tool) => unknown, mark?: Difference['mark'] | false): void => {
    const [was, is] = [read(before), read(after)];
    if (was !== is) found.push({ message: `${what} was ${was ?? 'none'}, is ${is ?? 'none'}`, ...(mark && { mark }) });
  };
  compare('name', ({ name }) => name, 'breaking');
  compare('risk', ({ risk }) => risk, isRiskier(after.risk, before.risk) && 'risk');
  compare('"safe to repeat"', ({ safeToRepeat }) => safeToRepeat, !after.safeToRepeat && 'risk');
  compare('"reaches outside"', ({ reachesOutside }) => reachesOutside, after.reachesOutside && 'risk');
  compare('method', ({ request }) => request.method);
  compare('path', ({ request }) => request.template ?? request.path);
  compare('server', ({ request }) => request.server);
  compare('body type', ({ request }) => request.body?.mediaType);
  compare('operationId', ({ operationId }) => operationId);
  compare('deprecated', ({ deprecated }) => deprecated);
  compare(
    'auth',
    ({ request }) => request.security?.map((all) => all.map(({ id }) => id).join('+')).join(' or ') || undefined,
  );
  if (before.request.mcp !== after.request.mcp) found.push({ message: 'changed on its MCP server' });
  if (before.description !== after.description) found.push({ message: 'description changed' });
  if (!isDeepStrictEqual(before.request.headers, after.request.headers)) found.push({ message: 'headers changed' });
  return found;
}

function diffPins({ edits: before }: Version, { edits: after }: Version): Difference[] {
  return unique([before, after].flatMap((edits) => Object.keys(edits?.arguments ?? {}))).flatMap(
    (place): Difference[] => {
      const [was, is] = [before, after].map((edits) => own(edits?.arguments, place)?.pin);
      if (isDeepStrictEqual(was, is)) return [];
      if (is === undefined) return [{ message: `${place} is no longer pinned`, mark: 'risk' }];
      return [{ message: `${place} is pinned to ${was === undefined ? 'a' : 'another'} value` }];
    },
  );
}

export function describeDifference({ message, mark }: Difference): string {
  return mark ? `${mark === 'risk' ? 'risk rises' : 'breaks callers'}: ${message}` : message;
}
