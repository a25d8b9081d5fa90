import type { Risk, RiskAnswers } from '../../tools/model.ts';
import { verbsOf, type Subject } from './verbs.ts';
import { DELETING } from './words.ts';

const BY_METHOD = new Map<string, Risk>([
  ...['GET', 'HEAD', 'OPTIONS', 'TRACE', 'QUERY'].map((method) => [method, 'reads'] as const),
  ...['POST', 'PUT', 'PATCH'].map((method) => [method, 'changes'] as const),
  ['DELETE', 'deletes'],
]);
const ORDER: Risk[] = ['reads', 'changes', 'undeclared', 'deletes'];

export function riskOfMethod(method: string): Risk {
  return BY_METHOD.get(method) ?? (DELETING.has(method.toLowerCase()) ? 'deletes' : 'undeclared');
}

/** The method sets the risk. A verb in the path or the operationId can raise it, and nothing here lowers it. */
export function assessRisk(subject: Subject): RiskAnswers & { reason?: string } {
  const { method } = subject;
  const stated = riskOfMethod(method);
  const verbs = stated === 'deletes' ? [] : verbsOf(subject, stated === 'reads');
  const verb = verbs.find((candidate) => DELETING.has(candidate)) ?? verbs[0];
  const implied: Risk = verb === undefined ? 'reads' : DELETING.has(verb) ? 'deletes' : 'changes';
  if (ORDER.indexOf(implied) <= ORDER.indexOf(stated)) {
    return {
      risk: stated,
      safeToRepeat: stated === 'reads' || method === 'PUT' || method === 'DELETE',
      reachesOutside: true,
    };
  }
  const reason = `The verb "${verb}" raises the risk from ${stated}, which ${method} suggests, to ${implied}.`;
  return { risk: implied, safeToRepeat: false, reachesOutside: true, reason };
}
