import { lostPlaces } from '../library/argument-edits.ts';
import type { Grant } from '../library/model.ts';
import { addressOf, splitAddress } from '../library/names.ts';
import { applyProposal } from '../library/plan/apply.ts';
import { Change } from '../library/storage/snapshot.ts';
import type { Findings, Path } from './findings.ts';
import { checkManifest, type OpenedManifest } from './open.ts';
import type { Reading } from './read.ts';

/** All that can be told of a manifest without a library. */
export async function validateManifest(file: string, { env }: { env: boolean }): Promise<Findings> {
  const opened = await checkManifest(file);
  if (!opened.findings.hasErrors) {
    checkTools(opened);
    checkReferences(opened);
  }
  if (env) checkEnvironment(opened, 'error');
  return opened.findings;
}

/** Looks only at whether each variable is set. */
export function checkEnvironment({ references, findings }: Reading, severity: 'error' | 'warning'): void {
  for (const reference of references) {
    if (!('env' in reference) || process.env[reference.env]?.trim()) continue;
    findings.add(severity, reference.path, `The environment variable ${reference.env} is empty or not set`);
  }
}

/** Applies the groups to an empty library, one by one, to learn what could not be published. */
function checkTools({ manifest, proposal, findings }: OpenedManifest): void {
  const change = new Change();
  applyProposal(change, { groups: [], variables: proposal.variables?.map(asIfGiven) });
  const places = new Map(manifest.groups?.map(({ name }, index) => [name, index]));
  for (const group of proposal.groups) {
    const path = ['groups', places.get(group.name)!];
    change.root.groups = [];
    const planned = findings.attempt(path, () => applyProposal(change, { groups: [group] }).tools.get(group.name));
    planned?.accepted.forEach((candidate, index) => {
      const at = [...path, 'tools', index];
      const { content, edits, chosenName } = candidate;
      const obstacle = planned.obstacles.get(candidate);
      if (obstacle) findings.add('warning', at, `${chosenName} could not be published: ${obstacle}`);
      if (content?.written && !edits?.description) findings.add('warning', at, `${chosenName} has no description`);
      for (const place of edits?.arguments ? lostPlaces(content!, edits.arguments) : []) {
        findings.add('warning', [...at, 'arguments', place], `${chosenName} has no argument ${place}`);
      }
    });
  }
}

/** The library may well have a secret that the manifest says is stored. */
function asIfGiven<T extends object>(variable: T): T {
  return 'secret' in variable ? { ...variable, secret: { ...(variable.secret as object) } } : variable;
}

/** What the manifest lacks may be in the library, so these are warnings. */
function checkReferences({ manifest: { groups = [], agents = [] }, findings }: OpenedManifest): void {
  const known = new Map(
    groups.map((group) => {
      const names = group.members?.map((member) => splitAddress(member).tool) ?? group.tools?.map(({ name }) => name);
      return [group.name, { group, names: new Set(names) }];
    }),
  );
  const check = (path: Path, reference: Omit<Grant, 'writes'>): void => {
    const { tool, connection } = reference;
    const { group, names } = known.get(reference.group) ?? {};
    const connections = group?.connections?.map(({ name = 'default' }) => name) ?? ['default'];
    if (!group || (tool !== undefined && !names?.has(tool))) {
      findings.add('warning', path, `${addressOf(reference)} is not in this manifest`);
    } else if (connection !== undefined && !group.members && !connections.includes(connection)) {
      findings.add(
        'warning',
        [...path, 'connection'],
        `${group.name} has no connection ${connection} in this manifest`,
      );
    }
  };
  groups.forEach(({ members = [] }, index) =>
    members.forEach((member, at) => check(['groups', index, 'members', at], splitAddress(member))),
  );
  agents.forEach(({ grants = [] }, index) =>
    grants.forEach((grant, at) => check(['agents', index, 'grants', at], grant)),
  );
}
