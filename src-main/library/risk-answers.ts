// What a person says of a tool's risk is about the operation that they saw, and may not hold for another version.
import type { Edits } from '../tools/edits.ts';
import type { Risk, Tool } from '../tools/model.ts';

const BY_DANGER: Risk[] = ['reads', 'changes', 'undeclared', 'deletes'];

export function isRiskier(risk: Risk, than: Risk): boolean {
  return BY_DANGER.indexOf(risk) > BY_DANGER.indexOf(than);
}

/** Both tools are as their source gave them. */
export function answersHold(seen: Tool, other: Tool): boolean {
  return seen.request.method === other.request.method && !isRiskier(other.risk, seen.risk);
}

/** The edits that were made on `seen`, for `other`. A demand for approval always holds. */
export function withAnswersFor(seen: Tool, other: Tool, edits: Edits): Edits {
  if (answersHold(seen, other)) return edits;
  const { risk, safeToRepeat, reachesOutside, needsApproval, ...rest } = edits;
  const isStillRaised = seen.request.method === other.request.method && risk && isRiskier(risk, other.risk);
  return { ...rest, ...(isStillRaised && { risk }), ...(needsApproval && { needsApproval }) };
}
