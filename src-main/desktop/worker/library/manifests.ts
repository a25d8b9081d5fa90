import { join } from 'node:path';
import { Fault } from '../../../base/fault.ts';
import { planProposal, saveProposal } from '../../../library/plan/apply.ts';
import type { Propose } from '../../../library/plan/proposal.ts';
import type { Library } from '../../../library/store.ts';
import { planInWindowWords, withoutFlags } from '../../wording.ts';
import type { Some } from './handlers.ts';

export function manifestHandlers(library: Library): Some<'exportManifest' | 'planManifest' | 'applyManifest'> {
  /** The manifest that was read last, so that what is saved is what was shown. */
  let held: Propose | undefined;

  return {
    'library.exportManifest': async ({ group, folder, agents }) => {
      const { composeManifest } = await import('../../../manifest/compose.ts');
      const { printManifest, writeNewFile } = await import('../../../manifest/write.ts');
      const how = { groups: [group], agents, folder };
      const { manifest, warnings } = library.read((snapshot) => composeManifest(snapshot, how));
      const file = join(folder, `${group}.toolrack.yaml`);
      writeNewFile(file, printManifest(manifest, 'yaml'));
      return { file, warnings: warnings.map(withoutFlags) };
    },
    'library.planManifest': async ({ file }) => {
      const { openManifest } = await import('../../../manifest/open.ts');
      const { checkEnvironment } = await import('../../../manifest/validate.ts');
      const opened = await openManifest(file);
      checkEnvironment(opened, 'warning');
      const { proposal, findings } = opened;
      held = () => ({ ...proposal, warnings: findings.all.map((finding) => findings.describe(finding)) });
      return planInWindowWords(planProposal(library, held));
    },
    'library.applyManifest': async ({ stamp, publish }) => {
      if (!held) throw new Fault('The manifest is no longer at hand. Choose it again.');
      const { group, agents } = await saveProposal(library, held, { publish, confirmed: stamp });
      held = undefined;
      return { group, agents };
    },
  };
}
