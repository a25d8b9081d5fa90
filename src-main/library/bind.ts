// Makes a stored version callable: with a person's edits, a connection and the variables as they are now.
import { lazy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { mapValues } from '../base/json.ts';
import { curatedLayout, describedKeys } from '../tools/arguments/curate.ts';
import { editedTool, type Edits } from '../tools/edits.ts';
import type { Tool } from '../tools/model.ts';
import { SchemaView } from '../tools/schema/view.ts';
import { bindTool, type BoundTool } from '../upstream/bound-tool.ts';
import type { Connection } from '../upstream/connection.ts';
import type { Content, Group, ToolRecord, Variable } from './model.ts';
import { answerOf, contentOf } from './records.ts';
import type { Snapshot } from './store.ts';
import { fillVariables } from './variables/fill.ts';
import { shownText } from './variables/text.ts';
import { addressOfWritten } from './written/address.ts';

/** A version of a tool, stored or about to be. */
export interface Version {
  name: string;
  content: Content;
  edits?: Edits;
}

export interface Setting {
  group: Pick<Group, 'args'>;
  connection: Connection;
  variables: Variable[];
}

export function versionOf(snapshot: Snapshot, record: ToolRecord): Version {
  return { name: record.name, content: contentOf(snapshot, record), edits: record.edits };
}

export function bindStored(snapshot: Snapshot, group: Group, record: ToolRecord, connection: Connection): BoundTool {
  const bound = bindVersion(versionOf(snapshot, record), { group, connection, variables: snapshot.root.variables });
  return group.checkResponses ? { ...bound, output: storedOutput(snapshot, record) } : bound;
}

export function storedOutput(snapshot: Snapshot, record: ToolRecord): BoundTool['output'] {
  const answer = answerOf(snapshot, record);
  return answer && { schema: answer.schema, view: SchemaView.of(answer.definitions, 'output') };
}

export function bindVersion(version: Version, setting: Setting): BoundTool {
  const { name, content } = version;
  const { group, variables } = setting;
  const { request, connection, edits, obstacle } = fillVariables(version, setting);
  const described = <T extends { description?: string }>(edit: T): T =>
    edit.description === undefined ? edit : { ...edit, description: shownText(variables, edit.description) };
  const edited = editedTool(content.tool, name, version.edits && described(version.edits));
  const tool = request === edited.request ? edited : { ...edited, request };
  const bound = bindTool(tool, {
    connection,
    // The places of a hand-written tool's arguments are its author's business, and no caller's.
    shape: content.written ? 'flat' : group.args,
    definitions: content.definitions,
  });
  if (!version.edits && !content.written) return obstacle ? { ...bound, obstacle } : bound;

  const whole = bound.layout;
  const own = content.written ? [...whole().parameters.keys(), ...(whole().fields?.keys() ?? [])] : [];
  return {
    ...bound,
    obstacle,
    layout: lazy(() => curatedLayout(whole(), edits && mapValues(edits, described))),
    authored: {
      description: version.edits?.description !== undefined,
      arguments: [...own, ...(edits ? describedKeys(whole(), edits) : [])],
    },
  };
}

/** The tool with the address that it has now, as far as that can be told. For a connection to be checked against. */
export function addressedTool({ tool, written }: Pick<Content, 'tool' | 'written'>, variables: Variable[]): Tool {
  try {
    return written ? { ...tool, request: addressOfWritten(tool.request, variables).request } : tool;
  } catch (error) {
    if (error instanceof Fault) return tool;
    throw error;
  }
}
