import { namesForAgent } from '../library/access.ts';
import { bindVersion, type Version } from '../library/bind.ts';
import type { Group } from '../library/model.ts';
import type { Connection } from '../upstream/connection.ts';
import { describeTool } from './listing.ts';
import { tokenCounter } from './tokens.ts';

/** What `tools/list` would say of a tool once it is stored in `group` and granted, and its exact cost. */
export async function listUnsaved(
  version: Version,
  group: Pick<Group, 'name' | 'args'>,
  connection: Connection,
): Promise<{ json: string; tokens: number }> {
  const [name] = namesForAgent([{ group: group.name, tool: version.name }]);
  const listed = describeTool({ ...bindVersion(version, { group, connection, variables: [] }), name: name! });
  return { json: JSON.stringify(listed, null, 2), tokens: (await tokenCounter())(JSON.stringify(listed)) };
}
