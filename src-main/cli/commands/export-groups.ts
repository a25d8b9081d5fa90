import { Library } from '../../library/store.ts';
import { composeManifest } from '../../manifest/compose.ts';
import type { JsonFlag } from '../flags.ts';
import { folderOf, putManifest } from '../manifest-output.ts';
import { printJson, warn } from '../output.ts';

export function exportGroups(groups: string[], flags: JsonFlag & { out: string; agents?: boolean }): void {
  const { out, agents } = flags;
  const how = { groups, agents, folder: folderOf(out) };
  const { manifest, warnings } = new Library().read((snapshot) => composeManifest(snapshot, how));
  putManifest(manifest, out, flags);
  if (flags.json && out !== '-') printJson({ file: out, warnings });
  for (const warning of warnings) warn(warning);
}
