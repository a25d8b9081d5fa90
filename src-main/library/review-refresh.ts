// A refresh for a person to look through: its plan, and each changed tool before and after.
import type { BoundTool } from '../upstream/bound-tool.ts';
import { bindStored, versionOf } from './bind.ts';
import { diffVersions, type Difference } from './diff/diff.ts';
import { proposeImport, type ImportRequest } from './import.ts';
import { isLive, type Group, type ToolRecord } from './model.ts';
import { findGroup } from './names.ts';
import { applyProposal } from './plan/apply.ts';
import { isSameContent } from './plan/compare.ts';
import type { Plan } from './plan/proposal.ts';
import { contentOf, draftAmong, newestAmong, recordsOf, versionsOf } from './records.ts';
import { refreshRequest } from './refresh.ts';
import type { Library, Snapshot } from './store.ts';

export interface TwoVersions {
  before?: BoundTool;
  after: BoundTool;
  differences: Difference[];
}

export interface RefreshReview {
  /** Saving it stores this plan or nothing. */
  request: ImportRequest;
  plan: Plan;
  /** By name, each tool that would differ. */
  changed: Map<string, TwoVersions>;
}

type Side = [snapshot: Snapshot, group: Group, record: ToolRecord];

export function twoVersions(before: Side | undefined, after: Side): TwoVersions {
  const bind = ([snapshot, group, record]: Side): BoundTool =>
    bindStored(snapshot, group, record, group.connections[0]!);
  return {
    before: before && bind(before),
    after: bind(after),
    differences: before ? diffVersions(versionOf(before[0], before[2]), versionOf(after[0], after[2])) : [],
  };
}

/**
 * Many documents change and keep their version, which a published tool does not allow. Then the tools that changed, and
 * only those, get a version of their own.
 */
export async function reviewRefresh(library: Library, name: string): Promise<RefreshReview> {
  const request = await refreshRequest(library, name);
  const first = review(library, name, request);
  if (!first.plan.plan.some(({ action }) => action === 'blocked')) return first;

  const version = freeVersion(library, name, request.document.version);
  const { plan, changed } = review(library, name, { ...request, version });
  const same = plan.plan.filter(
    ({ action, tool }) => (action === 'create' || action === 'update') && !changed.has(tool),
  );
  const routes = new Set(same.map(({ method, path }) => `${method} ${path}`));
  const selected = request.selected.filter(({ method, path }) => !routes.has(`${method} ${path}`));
  return review(library, name, { ...request, version, selected });
}

function review(library: Library, name: string, request: ImportRequest): RefreshReview {
  return library.read((snapshot) =>
    library.rehearse((change) => {
      const { plan } = applyProposal(change, proposeImport(change, request));
      const [earlier, later] = [findGroup(snapshot.root, name), findGroup(change.root, name)];
      const changed = new Map<string, TwoVersions>();
      for (const { action, tool } of plan.plan) {
        const draft = (action === 'create' || action === 'update') && draftAmong(versionsOf(change, later, tool));
        if (!draft) continue;
        const stored = versionsOf(snapshot, earlier, tool);
        const newest = stored.length > 0 ? newestAmong(stored) : undefined;
        if (newest && isSameContent(contentOf(snapshot, newest), contentOf(change, draft))) continue;
        const before = stored.find(isLive) ?? newest;
        changed.set(tool, twoVersions(before && [snapshot, earlier, before], [change, later, draft]));
      }
      return { request: { ...request, confirmed: plan.stamp }, plan, changed };
    }),
  );
}

function freeVersion(library: Library, name: string, base: string): string {
  const records = library.read((snapshot) => recordsOf(snapshot, findGroup(snapshot.root, name)));
  const taken = new Set(records.map(({ version }) => version));
  let count = 2;
  while (taken.has(`${base}-${count}`)) count++;
  return `${base}-${count}`;
}
