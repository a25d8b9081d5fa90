import { UsageFault } from '../../base/fault.ts';
import { proposeImport, type ImportRequest } from '../../library/import.ts';
import type { Propose } from '../../library/plan/proposal.ts';
import { Library } from '../../library/store.ts';
import type { ServerSpec } from '../../manifest/schema/shared.ts';
import { connectionInput } from '../connection-input.ts';
import type { ConnectionFlags, PlanFlags, ShapeFlags, SourceFlags } from '../flags.ts';
import { warn } from '../output.ts';
import { reviewAndSave, showPlan } from '../review.ts';
import { openSelected } from '../source-input.ts';

interface Flags extends SourceFlags, ConnectionFlags, ShapeFlags, PlanFlags {
  group?: string;
  version?: string;
  settings?: string;
  out?: string;
}

export async function importSource(source: string, flags: Flags): Promise<void> {
  const { group, version, args, checkResponses, remoteRefs, allowPrivate, settings, out } = flags;
  if ([source === '-', settings === '-', flags.secretStdin].filter(Boolean).length > 1) {
    throw new UsageFault('Standard input can carry only one of the document, the settings and the secret.');
  }
  const { selection, ...opened } = await openSelected(source, flags);
  const isStoring = !flags.dryRun && out === undefined;
  const connection = await connectionInput(flags, isStoring ? undefined : async () => 'unread');
  const how = { selection, remoteRefs, allowPrivate };
  const request: ImportRequest = { ...opened, source: how, connection, group, version, args, checkResponses };
  const { propose, server }: { propose: Propose; server?: ServerSpec } =
    settings === undefined
      ? { propose: (snapshot) => proposeImport(snapshot, request) }
      : await (await import('../../manifest/settings.ts')).withSettings(settings, request);

  if (out !== undefined) return writeOut(propose, server, out, flags);
  if (server) warn('"server" is not stored. It goes into the manifest that --out writes, for "serve --config".');
  await reviewAndSave(new Library(), propose, flags);
}

async function writeOut(propose: Propose, server: ServerSpec | undefined, out: string, flags: Flags): Promise<void> {
  const { folderOf, putManifest } = await import('../manifest-output.ts');
  const { manifestOfImport } = await import('../../manifest/write.ts');
  const { manifest, plan } = manifestOfImport(propose, folderOf(out), server);
  if (!flags.dryRun) putManifest(manifest, out, flags);
  if (out !== '-' || flags.dryRun) return showPlan(plan, flags);
  for (const { action, method, path, note } of plan.plan) {
    if (action === 'skipped') warn(`Skipped: ${method} ${path}. ${note}`);
  }
  for (const warning of plan.warnings) warn(warning);
}
