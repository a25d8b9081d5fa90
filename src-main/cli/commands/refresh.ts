import { proposeImport } from '../../library/import.ts';
import { refreshRequest } from '../../library/refresh.ts';
import { Library } from '../../library/store.ts';
import type { PlanFlags } from '../flags.ts';
import { reviewAndSave } from '../review.ts';

export async function refresh(name: string, flags: PlanFlags & { version?: string }): Promise<void> {
  const library = new Library();
  const request = { ...(await refreshRequest(library, name)), version: flags.version };
  await reviewAndSave(library, (snapshot) => proposeImport(snapshot, request), flags);
}
