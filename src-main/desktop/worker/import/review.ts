import { findGroup } from '../../../library/names.ts';
import { applyProposal } from '../../../library/plan/apply.ts';
import type { Library } from '../../../library/store.ts';
import type { ImportChoice, Review } from '../../contract/import.ts';
import { planInWindowWords } from '../../wording.ts';
import { connectionHints, connectionView } from '../connection-view.ts';
import { proposalOf, selectedTools } from './choice.ts';
import type { OpenDocument } from './open-document.ts';

/** The plan in the window's words, with the connection as saving would leave it. Stores nothing. */
export function reviewOf(library: Library, open: OpenDocument, choice: ImportChoice): Review {
  const propose = proposalOf(library, open, choice);
  const tools = selectedTools(open, choice);
  return library.rehearse((change) => {
    const { plan } = applyProposal(change, propose(change));
    const connection = connectionView(findGroup(change.root, plan.group).connections[0]!, tools);
    return {
      ...planInWindowWords(plan),
      // For OAuth, the plan's own words also name the page to sign in at and the scopes.
      auth: connection.oauth ? plan.auth : connection.auth,
      baseUrls: connection.baseUrl ? [connection.baseUrl] : connectionHints(tools).servers,
      allowPrivate: connection.allowPrivate,
      headers: connection.headers.map(({ name }) => name),
    };
  });
}
