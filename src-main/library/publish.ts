import { Fault } from '../base/fault.ts';
import type { Tool } from '../tools/model.ts';
import { chooseAuth } from '../upstream/choose-auth.ts';
import { baseUrlFor, NO_ADDRESS, type Connection } from '../upstream/connection.ts';
import { putRecords, recordsOf, storedTool } from './groups.ts';
import { isLive, type Group, type ToolRecord } from './model.ts';
import type { Change, Library } from './store.ts';
import { chooseTools, type ToolChoice } from './tools.ts';

export function whyUnrunnable({ request }: Tool, connection: Connection): string | undefined {
  if (baseUrlFor(request, connection) === undefined) return NO_ADDRESS;
  return chooseAuth(request.security, connection).problem;
}

/** Publishes the drafts among `names`, each retiring the version that it replaces. Gives the names published. */
export function publishDrafts(change: Change, group: Group, names: Set<string>, version?: string): string[] {
  const records = recordsOf(change, group);
  const drafts = records.filter(
    (record) => record.state === 'draft' && names.has(record.name) && (version ?? record.version) === record.version,
  );
  for (const record of drafts) {
    const reason = whyUnrunnable(storedTool(change, record).tool, group.connections[0]!);
    if (reason) throw new Fault(`Nothing was changed. ${group.name}/${record.name} cannot be published: ${reason}`);
  }
  const published = new Set(drafts.map(({ name }) => name));
  const next = records.map((record): ToolRecord => {
    if (!published.has(record.name)) return record;
    if (record.state === 'draft') return { ...record, state: 'published' };
    return isLive(record) ? { ...record, state: 'retired' } : record;
  });
  Object.assign(group, putRecords(change, next));
  return [...published];
}

export function publishTools(library: Library, choice: ToolChoice): Promise<{ group: string; name: string }[]> {
  return library.change((change) =>
    [...chooseTools(change, choice)].flatMap(([group, names]) =>
      publishDrafts(change, group, names).map((name) => ({ group: group.name, name })),
    ),
  );
}
