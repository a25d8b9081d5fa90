import { Fault } from '../../../base/fault.ts';
import { saveImport } from '../../../library/import.ts';
import { reviewRefresh, type RefreshReview } from '../../../library/review-refresh.ts';
import type { Library } from '../../../library/store.ts';
import type { RefreshView } from '../../contract/curating.ts';
import { planInWindowWords } from '../../wording.ts';
import { comparisonOf } from './comparison.ts';
import type { Some } from './handlers.ts';

/** Holds the document that was read last, so that what is saved is what was shown. */
export function refreshHandlers(library: Library): Some<'reviewRefresh' | 'compareRefreshed' | 'saveRefresh'> {
  let held: RefreshReview | undefined;

  function reviewOf(group: string): RefreshReview {
    if (held?.request.group !== group) throw new Fault('The source is no longer at hand. Refresh it again.');
    return held;
  }

  return {
    'library.reviewRefresh': async ({ group }) => viewOf((held = await reviewRefresh(library, group))),
    'library.compareRefreshed': ({ group, name }) => {
      const versions = reviewOf(group).changed.get(name);
      return versions && comparisonOf(versions);
    },
    'library.saveRefresh': async ({ group, publish }) => {
      await saveImport(library, { ...reviewOf(group).request, publish });
      held = undefined;
    },
  };
}

function viewOf({ request, plan: said, changed }: RefreshReview): RefreshView {
  const { plan, changes, secrets, warnings } = planInWindowWords(said);
  const rows = plan
    .filter(({ action }) => action !== 'unchanged')
    .map(({ action, tool: name, method, path, risk, note }) => {
      const versions = changed.get(name);
      const breaking = versions?.differences.some(({ mark }) => mark === 'breaking') ?? false;
      // To the library a new version is a creation. To a person it is an update of the tool.
      const isKnown = action === 'create' && (!versions || versions.before !== undefined);
      return { action: isKnown ? 'update' : action, name, method, path, risk, note, breaking } as const;
    });
  return {
    version: request.version ?? request.document.version,
    rows: rows.sort((a, b) => Number(b.breaking) - Number(a.breaking)),
    changes,
    secrets,
    warnings,
  };
}
