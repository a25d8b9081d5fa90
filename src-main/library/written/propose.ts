import type { Edits } from '../../tools/edits.ts';
import type { ConnectionInput } from '../../upstream/new-connection.ts';
import { checkedVersion } from '../import.ts';
import type { Content, Written } from '../model.ts';
import { checkToolName, named } from '../names.ts';
import type { Candidate, Propose } from '../plan/proposal.ts';
import { newestAmong, versionsOf } from '../records.ts';
import { compileWritten } from './compile.ts';

export interface WrittenRequest {
  group: string;
  name: string;
  written: Written;
  /** Its description is an edit like any other, as there is no source to give one. */
  edits?: Edits;
  /** By default the one that it has, or 1. */
  version?: string;
  /** For the group's first connection. What is left out stays as it is. */
  connection: ConnectionInput;
}

export function candidateOf(content: Content, version: string): Candidate {
  const { name, operationId, risk, request } = content.tool;
  return {
    name,
    operationId,
    risk,
    method: request.method,
    path: request.path,
    version: checkedVersion(version),
    content,
  };
}

/** Adds or changes one hand-written tool, and makes its group if there is none. */
export function proposeWritten({ group, name, written, edits, version, connection }: WrittenRequest): Propose {
  checkToolName(name);
  const content = compileWritten(name, written);
  return (snapshot) => {
    const home = named(snapshot.root.groups, group);
    const versions = home ? versionsOf(snapshot, home, name) : [];
    const current = versions.length > 0 ? newestAmong(versions).version : '1';
    const candidate = { ...candidateOf(content, version ?? current), chosenName: name, edits };
    return { groups: [{ name: group, connections: [connection], candidates: [candidate] }] };
  };
}
