import { revisedConnection } from '../../../library/revise-connection.ts';
import type { Library } from '../../../library/store.ts';
import type { Tool } from '../../../tools/model.ts';
import { oauthOf } from '../../../upstream/connection.ts';
import { missingScopes } from '../../../upstream/oauth/settings.ts';
import { tryConnection, type Trial } from '../../../upstream/try-connection.ts';
import type { ImportChoice } from '../../contract/import.ts';
import { withoutFlags } from '../../wording.ts';
import { connectionInput } from '../connection-input.ts';
import { connectionHints } from '../connection-view.ts';
import { checkFields, homeOf, selectedTools } from './choice.ts';
import { toolsAmong, type OpenDocument } from './open-document.ts';

/** Makes one harmless call with the connection as it stands in the form. */
export async function trialOf(library: Library, open: OpenDocument, choice: ImportChoice): Promise<Trial> {
  checkFields(library, open, choice);
  const { operations, definitions } = open.document;
  // No plan has been confirmed yet, so the secret may go only to the address that the form shows.
  const [shown] = connectionHints(toolsAmong(operations)).servers;
  const isShown = ({ request }: Tool): boolean => choice.connection.baseUrl !== undefined || request.server === shown;
  // What a person has marked as more than a read is not called.
  const raised = new Set(choice.edits.flatMap(({ index, edit }) => (edit.risk ? index : [])));
  const callable = toolsAmong(operations.filter((_, index) => !raised.has(index))).filter(isShown);

  // OAuth asks for the scopes of the selection, as it will once it is saved.
  const selected = selectedTools(open, choice).filter(isShown);
  const served = choice.connection.oauth && selected.length > 0 ? selected : callable;
  const before = homeOf(library, open, choice).stored?.connections[0];
  const connection = revisedConnection(before, connectionInput(choice.connection), served);
  const scopes = oauthOf(connection)?.scopes;
  const tools = callable.filter((tool) => !scopes || missingScopes([tool], scopes).length === 0);

  const trial = await tryConnection({ tools, definitions }, connection);
  return { ...trial, problem: trial.problem && withoutFlags(trial.problem) };
}
