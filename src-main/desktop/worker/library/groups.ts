import { deleteGroup, makeGroup, renameGroup } from '../../../library/groups.ts';
import { moveMembers } from '../../../library/move-members.ts';
import type { Library } from '../../../library/store.ts';
import { withoutFlags } from '../../wording.ts';
import type { Some } from './handlers.ts';

type Groups = 'makeGroup' | 'moveTools' | 'renameGroup' | 'deleteGroup' | 'exportGroup';

export function groupHandlers(library: Library): Some<Groups> {
  return {
    'library.makeGroup': async ({ group, tools }) => void (await makeGroup(library, group, tools)),
    'library.moveTools': (move) => moveMembers(library, move),
    'library.renameGroup': ({ group, to }) => renameGroup(library, group, to),
    'library.deleteGroup': ({ group }) => deleteGroup(library, group),
    'library.exportGroup': async ({ folder, readOnly, ...choice }) => {
      const { exportGroup } = await import('../../../export/export-group.ts');
      const report = await exportGroup(library, folder, { ...choice, selection: { readOnly } });
      const skipped = report.skipped.map((each) => ({ ...each, reason: withoutFlags(each.reason) }));
      return { ...report, skipped, warnings: report.warnings.map(withoutFlags) };
    },
  };
}
