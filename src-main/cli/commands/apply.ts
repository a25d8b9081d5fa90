import { Library } from '../../library/store.ts';
import { openManifest } from '../../manifest/open.ts';
import { checkEnvironment } from '../../manifest/validate.ts';
import type { PlanFlags } from '../flags.ts';
import { reviewAndSave } from '../review.ts';

export async function apply(flags: PlanFlags & { file: string }): Promise<void> {
  const opened = await openManifest(flags.file);
  const { manifest, proposal, findings } = opened;
  // The process that makes the calls may well have what this one lacks.
  checkEnvironment(opened, 'warning');
  if (manifest.server) findings.add('warning', ['server'], '"server" is not stored: it is for "serve --config"');
  const warnings = findings.all.map((finding) => findings.describe(finding));
  await reviewAndSave(new Library(), () => ({ ...proposal, warnings }), flags);
}
