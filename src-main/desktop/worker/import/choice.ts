// Turns what a person chose in the window into what the core's use cases take.
import { proposeImport, type ImportRequest } from '../../../library/import.ts';
import type { Group } from '../../../library/model.ts';
import { checkName, checkToolName, groupNameFor, named } from '../../../library/names.ts';
import type { Propose } from '../../../library/plan/proposal.ts';
import type { Library } from '../../../library/store.ts';
import { checkDescription, tidyEdits } from '../../../tools/edits.ts';
import type { ImportChoice, ImportEdit } from '../../contract/import.ts';
import { checkConnectionFields, connectionInput } from '../connection-input.ts';
import { at, checkGroupField } from '../fields.ts';
import { toolsAmong, type OpenDocument } from './open-document.ts';

type Curation = Parameters<NonNullable<ImportRequest['curation']>['set']>[1];

export function curationOf({ name, ...edits }: ImportEdit): Curation {
  if (name !== undefined) at('toolName', () => checkToolName(name));
  at('description', () => checkDescription(edits.description));
  return { chosenName: name, edits: tidyEdits(edits) };
}

/** The group's name, and the group if it exists. */
export function homeOf(library: Library, open: OpenDocument, choice: ImportChoice): { name: string; stored?: Group } {
  const name = choice.group ?? groupNameFor(open.document.title);
  return { name, stored: library.read(({ root }) => named(root.groups, name)) };
}

export function checkFields(library: Library, open: OpenDocument, choice: ImportChoice): void {
  const { name } = homeOf(library, open, choice);
  checkGroupField(name);
  const tools = toolsAmong(choice.selected.map((index) => open.operationAt(index)));
  checkConnectionFields(library, name, choice.connection, tools);
  if (choice.agent) at('agent', () => checkName(choice.agent!.name, 'an agent'));
}

export function proposalOf(library: Library, open: OpenDocument, choice: ImportChoice): Propose {
  checkFields(library, open, choice);
  const { agent, edits, group, version, connection } = choice;
  const request: ImportRequest = {
    document: open.document,
    selected: choice.selected.map((index) => open.operationAt(index)),
    curation: new Map(edits.map(({ index, edit }) => [open.operationAt(index), curationOf(edit)])),
    source: { remoteRefs: open.remoteRefs },
    group,
    version,
    connection: connectionInput(connection),
  };
  return (snapshot) => {
    const proposal = proposeImport(snapshot, request);
    const agents = agent && [{ name: agent.name, grants: [{ group: proposal.groups[0].name, writes: agent.writes }] }];
    return { ...proposal, agents };
  };
}
