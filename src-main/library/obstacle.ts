import { chooseAuth } from '../upstream/choose-auth.ts';
import { baseUrlFor, NO_ADDRESS } from '../upstream/connection.ts';
import { argumentProblem } from './argument-edits.ts';
import { bindVersion, type Version } from './bind.ts';
import type { Group, Variable } from './model.ts';

/** The first thing that would make every call fail on the group's default connection, and so stops publishing. */
export function whyUnrunnable(version: Version, group: Group, variables: Variable[]): string | undefined {
  const { tool, connection, obstacle } = bindVersion(version, { group, connection: group.connections[0]!, variables });
  if (obstacle) return obstacle;
  if (baseUrlFor(tool.request, connection) === undefined) return NO_ADDRESS;
  const edits = version.edits?.arguments;
  return chooseAuth(tool.request.security, connection).problem ?? (edits && argumentProblem(version.content, edits));
}
