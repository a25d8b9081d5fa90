import { createHmac, randomUUID } from 'node:crypto';
import {
  inputRequired,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  type InputRequiredResult,
} from '@modelcontextprotocol/server';
import type { Exchange } from '../server.ts';
import type { Answer, Question } from './verdict.ts';

const KEY = 'approval';

/** Replicas that are to take each other's answers share one. */
const STATE_KEY = process.env.TOOLRACK_STATE_KEY || randomUUID();

/** The states that have been answered, with when they expire. */
const spent = new Map<string, number>();

/**
 * At first gives the question, and when the call comes again gives the answer that came with it. The state that goes
 * to and fro ties an answer to one request. It is signed, as the protocol demands of a state that authorizes anything.
 */
export function askTheClient(
  question: Question,
  fingerprint: string,
  { requestState, inputResponses }: Exchange,
): Answer | InputRequiredResult {
  const stateOf = (id: string, expires: number): string => {
    const digest = createHmac('sha256', STATE_KEY).update(
      JSON.stringify([id, expires, question.agent, question.tool, fingerprint]),
    );
    return `${id}.${expires}.${digest.digest('hex')}`;
  };
  const response = inputResponse(inputResponses, KEY);
  const ask = (): InputRequiredResult => asRequest(question, stateOf(randomUUID(), question.expires));
  if (typeof requestState !== 'string') return ask();

  const now = Date.now();
  for (const [state, expires] of spent) if (expires < now) spent.delete(state);
  const [id = '', time] = requestState.split('.');
  const expires = Number(time);
  const isOpen = id.length === 36 && now <= expires && expires <= question.expires + 60_000 && !spent.has(requestState);
  if (!isOpen || requestState !== stateOf(id, expires)) {
    const message =
      'Nothing was sent: the requestState has expired, has been used, or is for another request or server.';
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  }
  spent.set(requestState, expires);

  if (response.kind !== 'elicit') return ask();
  if (response.action === 'cancel') return 'unanswered';
  return response.action === 'accept' && response.content?.approve === true ? 'approved' : 'denied';
}

function asRequest({ agent, tool, risk, request }: Question, requestState: string): InputRequiredResult {
  const form = inputRequired.elicit({
    message: `${agent} wants to call ${tool} (risk: ${risk}). This is the request:\n\n${request}`,
    requestedSchema: {
      type: 'object',
      properties: { approve: { type: 'boolean', title: 'Send this request, once', default: false } },
      required: ['approve'],
    },
  });
  return inputRequired({ inputRequests: { [KEY]: form }, requestState });
}
