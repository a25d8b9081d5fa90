import { Fault } from '../base/fault.ts';
import type { ApiDocument } from '../openapi/document.ts';
import { selectOperations } from '../openapi/select.ts';
import { openSource } from '../sources/open-source.ts';
import { sourceAt } from '../sources/place.ts';
import type { ImportRequest } from './import.ts';
import { documentOfServer } from './mcp-servers.ts';
import type { Group } from './model.ts';
import { findGroup } from './names.ts';
import { importedIn, recognise } from './plan/recognise.ts';
import type { Library } from './store.ts';

/** Reads a group's document again. It selects the tools that the group has, and what the last selection now covers. */
export async function refreshRequest(library: Library, name: string): Promise<ImportRequest> {
  const group = library.read(({ root }) => findGroup(root, name));
  const { location: _, kind, ...source } = group.source;
  const document = await (kind === 'mcp' ? documentOfServer(group) : documentOf(group));

  const stored = library.read((snapshot) => importedIn(snapshot, findGroup(snapshot.root, name)));
  const known = recognise(document.operations, stored);
  const covered = new Set(selectOperations(document.operations, source.selection ?? {}, true));
  const selected = document.operations.filter((operation) => known.has(operation) || covered.has(operation));
  return {
    document,
    selected,
    source: { kind: kind === 'mcp' ? kind : 'openapi', selection: undefined, ...source },
    group: name,
    connection: {},
  };
}

function documentOf({ name, source }: Group): Promise<ApiDocument> {
  const { location } = source;
  if (location === undefined) {
    throw new Fault(`${name} has no file or URL to read again. Use "toolrack import SOURCE --group ${name}".`);
  }
  return openSource(sourceAt(location), source);
}
