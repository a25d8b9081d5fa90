import type { AgentView } from '../app/api.ts';
import { plural } from '../ui/text.ts';

export type Grant = AgentView['grants'][number];

function wholeGrant(grants: Grant[], group: string): Grant | undefined {
  return grants.find((grant) => grant.group === group && grant.tool === undefined);
}

function singleTools(grants: Grant[], group: string): number {
  return grants.filter((grant) => grant.group === group && grant.tool !== undefined).length;
}

export function describeGrants(grants: Grant[], group: string): string {
  const whole = wholeGrant(grants, group);
  const singles = singleTools(grants, group);
  const parts = [
    whole && (whole.writes ? 'reads and changes' : 'reads'),
    singles > 0 && plural(singles, 'single tool'),
  ];
  return parts.filter(Boolean).join(', ');
}
