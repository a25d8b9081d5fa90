import { Fault } from '../../base/fault.ts';
import type { JsonObject } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { previewRequest } from '../../upstream/execute.ts';
import type { ServedTool } from '../listing.ts';
import type { Exchange } from '../server.ts';
import { askTheApp } from './app-channel.ts';
import { askTheClient } from './elicitation.ts';
import { fingerprintOf, shownRequest } from './shown-request.ts';
import type { Answer, Question, Verdict } from './verdict.ts';

export interface Asking {
  agent: string;
  home: string;
  seconds: number;
  byElicitation: boolean;
  /** How many of the agent's calls wait for a person, with this one. */
  waiting: number;
  /** The tool as the agent has it at that moment, if it still does. */
  toolNow(): ServedTool | undefined;
}

/** Asks a person about one request. Whatever is not their yes to exactly that request is a no. */
export async function approve(
  served: ServedTool,
  args: JsonObject,
  exchange: Exchange,
  asking: Asking,
): Promise<Verdict> {
  if (asking.waiting > LIMITS.approvalsWaiting) {
    const message = `Nothing was sent: ${LIMITS.approvalsWaiting} calls of this agent already wait for a person's approval.`;
    return { decision: 'limited', message };
  }
  try {
    const request = await previewRequest(served, args);
    const fingerprint = fingerprintOf(request);
    const question: Question = {
      agent: asking.agent,
      tool: served.name,
      risk: served.tool.risk,
      request: shownRequest(request),
      expires: Date.now() + asking.seconds * 1000,
    };
    const answer =
      asking.byElicitation && exchange.canElicit()
        ? askTheClient(question, fingerprint, exchange)
        : await exchange.during("Waiting for a person's approval", (signal) =>
            askTheApp(asking.home, question, signal),
          );
    if (typeof answer !== 'string') return { decision: 'asked', message: 'Nothing was sent yet.', question: answer };
    if (answer !== 'approved') return { decision: answer, message: refusalOf(answer, served, asking) };

    const now = asking.toolNow();
    if (now && fingerprintOf(await previewRequest(now, args)) === fingerprint) return { decision: answer, message: '' };
    return {
      decision: 'refused',
      message: `Nothing was sent: ${served.name} or its grant changed while the call waited.`,
    };
  } catch (error) {
    if (error instanceof Fault) return { decision: 'invalid', message: error.message };
    throw error;
  }
}

function refusalOf(answer: Exclude<Answer, 'approved'>, { name, api, tool }: ServedTool, asking: Asking): string {
  switch (answer) {
    case 'denied':
      return `Nothing was sent: a person denied this call of ${name}. Do not repeat it unless they ask you to.`;
    case 'unanswered':
      return (
        `Nothing was sent: this call of ${name} needs a person's approval, and none came for it within ` +
        `${asking.seconds} s. Tell the person, and call again when they are ready to answer.`
      );
    case 'unapproved':
      return (
        `Nothing was sent: a person must approve each call of ${name}, and the Toolrack app is not running to ` +
        'ask one. Tell the person. They can open the app ("toolrack open") and have you call again, make the call ' +
        `themselves ("toolrack call"), or switch approval off for this tool ("toolrack tools edit ${api}/${tool.name} --no-needs-approval").`
      );
  }
}
