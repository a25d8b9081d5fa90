import { Fault } from '../base/fault.ts';
import { baseUrlFor, parseBaseUrl } from '../upstream/connection.ts';
import { originsOf } from '../upstream/new-connection.ts';
import { servedTools } from './connections.ts';
import type { ImportRequest } from './import.ts';
import type { Group } from './model.ts';
import { importedIn, recognise } from './plan/recognise.ts';
import type { Snapshot } from './store.ts';

/**
 * A group's tools share its connections, so a second API must not get in: it would be sent the first one's secret, or
 * move the first one's tools to its own address. A title proves little, so the operations decide. Gives warnings.
 */
export function checkSameApi(snapshot: Snapshot, group: Group, request: ImportRequest): string[] {
  const stored = importedIn(snapshot, group);
  if (stored.length === 0) return [];
  const { operations, title, location: place } = request.document;
  const { location } = group.source;
  const isSamePlace = location !== undefined && location === place;
  const isSameTitle = group.title === title;
  const share = recognise(operations, stored).size / Math.min(stored.length, operations.length);
  const hasMoved = isElsewhere(group, request);

  const isAlike = hasMoved ? share > 0.5 : share >= 0.5;
  const isPlausible = share > 0 || !hasMoved;
  const isNamed = request.group !== undefined;
  const isSame = isNamed
    ? isAlike || (isPlausible && (isSamePlace || isSameTitle))
    : isSameTitle && (isAlike || (isPlausible && isSamePlace));
  if (!isSame) {
    const advice = isNamed
      ? 'Import this one into a group of its own; "groups add" then puts tools of both in one.'
      : 'Name a group for this one (--group NAME).';
    const from = location === undefined ? '' : ` from ${location}`;
    throw new Fault(`The group ${group.name} holds another API, "${group.title}"${from}. ${advice}`);
  }
  if (!isNamed && !isSamePlace && hasOtherAddress(snapshot, group, request)) {
    throw new Fault(
      `The group ${group.name} has this title, and another source and address. If this is another API, name a group ` +
        `for it (--group NAME). If it is the same one, name that group (--group ${group.name}).`,
    );
  }
  if (isSamePlace || (location === undefined && !hasMoved)) return [];
  const from = location ?? 'a document with another address';
  return [`The group ${group.name} came from ${from}. If this is another API, give it its own (--group NAME).`];
}

function isElsewhere({ connections: [stored] }: Group, { document, connection }: ImportRequest): boolean {
  const baseUrl = connection.baseUrl === undefined ? stored!.baseUrl : parseBaseUrl(connection.baseUrl);
  const tools = document.operations.flatMap(({ tool }) => tool ?? []);
  return !originsOf(tools, { baseUrl }).every((origin) => stored!.origins.includes(origin));
}

/** Services made from one template share their title and most operations. Only where they are tells them apart. */
function hasOtherAddress(snapshot: Snapshot, group: Group, { document, connection }: ImportRequest): boolean {
  const stored = servedTools(snapshot, group);
  if (connection.baseUrl !== undefined) {
    const baseUrl = parseBaseUrl(connection.baseUrl);
    const known = stored.flatMap(({ request }) => baseUrlFor(request, group.connections[0]!) ?? []);
    return known.length > 0 && !known.includes(baseUrl);
  }
  const [was, is] = [
    originsOf(stored, {}),
    originsOf(
      document.operations.flatMap(({ tool }) => tool ?? []),
      {},
    ),
  ];
  return was.length > 0 && is.length > 0 && !is.some((origin) => was.includes(origin));
}
