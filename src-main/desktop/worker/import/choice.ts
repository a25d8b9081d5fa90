// Turns what a person chose in the window into what the core's use cases take.
import { proposeImport, type ImportRequest } from '../../../library/import.ts';
import type { Group } from '../../../library/model.ts';
import { checkName, checkToolName, groupNameFor, named } from '../../../library/names.ts';
import type { Propose } from '../../../library/plan/proposal.ts';
import type { Library } from '../../../library/store.ts';
import { checkDescription, tidyEdits } from '../../../tools/edits.ts';
import type { Tool } from '../../../tools/model.ts';
import { isPlainlyPrivate } from '../../../upstream/address.ts';
import { originsOf } from '../../../upstream/new-connection.ts';
import type { ImportChoice, ImportEdit } from '../../contract/import.ts';
import { FieldFault } from '../../reply.ts';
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

export function selectedTools(open: OpenDocument, choice: ImportChoice): Tool[] {
  return toolsAmong(choice.selected.map((index) => open.operationAt(index)));
}

export function checkFields(library: Library, open: OpenDocument, choice: ImportChoice): void {
  const { name, stored } = homeOf(library, open, choice);
  checkGroupField(name);
  const tools = selectedTools(open, choice);
  checkConnectionFields(library, name, choice.connection, tools);
  if (!choice.connection.allowPrivate) checkPublic(tools, choice.connection.baseUrl ?? stored?.connections[0]?.baseUrl);
  if (choice.agent) at('agent', () => checkName(choice.agent!.name, 'an agent'));
}

/** A connection that may reach none of its addresses is of no use, so that is said at once and beside the address. */
function checkPublic(tools: Tool[], baseUrl: string | undefined): void {
  const urls = originsOf(tools, { baseUrl }).map((origin) => new URL(origin));
  if (!urls[0] || !urls.every(isPlainlyPrivate)) return;
  const message = `${urls[0].hostname} is a private address. To let calls go there, tick “Allow private addresses”.`;
  throw new FieldFault('baseUrl', message);
}

export function proposalOf(library: Library, open: OpenDocument, choice: ImportChoice): Propose {
  checkFields(library, open, choice);
  const { agent, edits, group, version, connection } = choice;
  const request: ImportRequest = {
    document: open.document,
    selected: choice.selected.map((index) => open.operationAt(index)),
    curation: new Map(edits.map(({ index, edit }) => [open.operationAt(index), curationOf(edit)])),
    source: open.leave,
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
