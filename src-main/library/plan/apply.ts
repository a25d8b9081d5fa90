// A plan is the change itself, made on a copy that is thrown away. So it cannot say one thing and do another.
import { unique } from '../../base/collections.ts';
import { Fault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import type { AgentToken } from '../agents.ts';
import { toolsIn, type Chosen } from '../choose.ts';
import { publishVersions } from '../lifecycle.ts';
import { findGroup, named } from '../names.ts';
import { sha256 } from '../storage/snapshot.ts';
import type { Change, Library } from '../store.ts';
import { applyGroup, type Report } from './group.ts';
import type { Candidate, Plan, Proposal, Propose } from './proposal.ts';
import { applyAgent, applyMadeGroup, applyVariable } from './surroundings.ts';
import type { PlannedTools } from './tools.ts';

export interface Applied {
  plan: Plan;
  /** By group. */
  tools: Map<string, PlannedTools>;
  tokens: AgentToken[];
}

export interface SaveOptions {
  publish?: boolean;
  /** The stamp of the plan that a person agreed to. */
  confirmed?: string;
}

export function applyProposal(change: Change, proposal: Proposal): Applied {
  const { groups, madeGroups = [], variables = [], agents = [] } = proposal;
  const before = JSON.stringify(groups.map(({ name }) => named(change.root.groups, name)));
  const report: Report = { changes: [], auth: [], secrets: [], warnings: [...(proposal.warnings ?? [])] };

  for (const variable of variables) applyVariable(change, variable, report);
  const tools = new Map(groups.map((group) => [group.name, applyGroup(change, group, report)]));
  const stored = storedNames(tools);
  for (const { name, members } of madeGroups) applyMadeGroup(change, { name, members: members.map(stored) }, report);
  const covered = new Set([...groups, ...madeGroups].map(({ name }) => name));
  const tokens = agents.flatMap((agent) =>
    applyAgent(change, { ...agent, grants: agent.grants.map(stored) }, covered, report),
  );

  const rows = [...tools].flatMap(([group, { rows }]) =>
    tools.size > 1 ? rows.map((row) => ({ ...row, group })) : rows,
  );
  const blocked = rows.filter(({ action }) => action === 'blocked').length;
  if (blocked > 0)
    report.warnings.push(`${plural(blocked, 'tool')} blocked, and left as before. See the plan's notes.`);
  const [group = ''] = covered;
  const plan = { group, plan: rows, ...report, auth: unique(report.auth), warnings: unique(report.warnings) };
  return { plan: { ...plan, stamp: sha256(before + JSON.stringify(plan)) }, tools, tokens };
}

/** A proposal names its tools in its own way, which is not always the library's. */
function storedNames(tools: Applied['tools']): <T extends { group: string; tool?: string }>(reference: T) => T {
  const names = new Map<string, string>();
  for (const [group, planned] of tools) {
    for (const [{ name, chosenName = name }, stored] of planned.names) names.set(`${group}/${chosenName}`, stored);
  }
  return (reference) => ({ ...reference, tool: names.get(`${reference.group}/${reference.tool}`) ?? reference.tool });
}

/** Publishes the drafts that a proposal stored or found as they were. */
export function publishApplied(change: Change, { tools }: Applied, fits = (_: Candidate): boolean => true): void {
  const asked = new Map<Chosen, { version: string; isDeprecated: boolean }>();
  for (const [group, { accepted, names }] of tools) {
    const all = new Map(toolsIn(change, findGroup(change.root, group)).map((tool) => [tool.name, tool]));
    for (const candidate of accepted.filter(fits)) {
      const tool = all.get(names.get(candidate)!)!;
      asked.set(tool, { version: candidate.version, isDeprecated: candidate.state === 'deprecated' });
    }
  }
  publishVersions(change, asked);
}

/** What saving would do. Stores nothing, reads no secret and makes no request. */
export function planProposal(library: Library, propose: Propose): Plan {
  return library.rehearse((change) => applyProposal(change, propose(change)).plan);
}

/** The plan, and why saving it with `publish` would be refused, if it would. */
export function planPublishing(library: Library, propose: Propose): { plan: Plan; refusal?: Fault } {
  return library.rehearse((change) => {
    const applied = applyProposal(change, propose(change));
    try {
      publishApplied(change, applied);
      return { plan: applied.plan };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return { plan: applied.plan, refusal: error };
    }
  });
}

/** Stores all of it, or nothing. */
export function saveProposal(library: Library, propose: Propose, { publish, confirmed }: SaveOptions): Promise<Plan> {
  return library.change((change) => {
    const applied = applyProposal(change, propose(change));
    const { plan, tokens } = applied;
    if (confirmed !== undefined && confirmed !== plan.stamp) {
      throw new Fault('The library changed after the plan was shown. Nothing was stored; look at the plan again.');
    }
    if (publish) publishApplied(change, applied);
    return tokens.length > 0 ? { ...plan, agents: tokens } : plan;
  });
}
