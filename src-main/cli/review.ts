// Shows a plan, asks, and stores it: the same for every command that has one.
import { groupBy, unique } from '../base/collections.ts';
import { planProposal, planPublishing, saveProposal } from '../library/plan/apply.ts';
import type { Plan, Propose } from '../library/plan/proposal.ts';
import type { Library } from '../library/store.ts';
import { confirmOrFail } from './ask.ts';
import type { JsonFlag, PlanFlags } from './flags.ts';
import { print, printJson, shellWord, table, warn } from './output.ts';

export async function reviewAndSave(library: Library, propose: Propose, flags: PlanFlags): Promise<void> {
  const { publish, dryRun, yes } = flags;
  let plan: Plan;
  if (yes && !dryRun) {
    // Nobody is asked, so it is planned only once: under the lock.
    showPlan((plan = await saveProposal(library, propose, { publish })), flags);
  } else {
    const planned = publish ? planPublishing(library, propose) : { plan: planProposal(library, propose) };
    showPlan((plan = planned.plan), flags);
    if (planned.refusal && dryRun) warn(`Without --dry-run, this would fail. ${planned.refusal.message}`);
    if (dryRun) return;
    if (planned.refusal) throw planned.refusal;
    await confirmOrFail(publish ? 'Store and publish this?' : 'Store this?', 'Nothing was stored');
    plan = await saveProposal(library, propose, { publish, confirmed: plan.stamp });
    if (flags.json && plan.agents) printJson({ agents: plan.agents });
  }
  for (const { name, token } of (!flags.json && plan.agents) || []) {
    print(`The token of ${name}, which is not shown again: ${token}`);
  }
  warn(outcomeOf(plan, publish));
}

function outcomeOf({ group, plan, changes }: Plan, publish = false): string {
  const rows = plan.filter(({ action }) => action === 'create' || action === 'update');
  const [only, other] = unique(rows.map((row) => row.group ?? group));
  const isPublished = publish && plan.some(({ action }) => ['create', 'update', 'unchanged'].includes(action));
  if (isPublished) return `Stored and published. Next: toolrack agents add NAME --grant ${shellWord(only ?? group)}`;
  if (!only) return changes.length > 0 ? 'Stored.' : 'No tool has changed.';
  return `Stored as drafts. Next: toolrack tools publish --all --group ${other ? 'GROUP' : shellWord(only)}`;
}

export function showPlan(plan: Plan, { json }: JsonFlag): void {
  const { stamp, ...shown } = plan;
  if (json) printJson(shown);
  else {
    const rows = plan.plan.map(({ action, group, tool, risk, method, path, note }) => {
      return [action, group ? `${group}/${tool}` : tool, risk, `${method} ${path}`, note];
    });
    if (rows.length > 0) print(`${table(['ACTION', 'TOOL', 'RISK', 'OPERATION', 'NOTE'], rows)}\n`);
    for (const [group, own] of groupBy(plan.plan, (row) => row.group ?? plan.group)) {
      const counts = [...groupBy(own, ({ action }) => action)].map(([action, { length }]) => `${length} ${action}`);
      print(`Group ${group}: ${counts.join(', ')}`);
    }
    for (const line of [...plan.changes, ...secretLines(plan)]) print(line);
  }
  for (const warning of plan.warnings) warn(warning);
}

export function secretLines({ auth, secrets }: Pick<Plan, 'auth' | 'secrets'>): string[] {
  return [
    ...auth.map((how) => `Auth: ${how}`),
    ...secrets.map(({ secret, origin }) => `The secret in ${secret} will be sent to ${origin}`),
  ];
}
