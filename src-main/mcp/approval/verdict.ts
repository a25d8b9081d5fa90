import type { InputRequiredResult } from '@modelcontextprotocol/server';
import type { Risk } from '../../tools/model.ts';
import type { Decision } from '../activity/trace.ts';

/** What a person is asked. */
export interface Question {
  agent: string;
  tool: string;
  risk: Risk;
  /** As it would be sent, with a mask for each secret. */
  request: string;
  /** When no answer has become a no, in milliseconds since 1970. */
  expires: number;
}

export type Answer = Extract<Decision, 'approved' | 'denied' | 'unanswered' | 'unapproved'>;

export interface Verdict {
  decision: Decision;
  /** For the agent, unless the call is approved. */
  message: string;
  /** To be put to the client, which then sends the call again with the answer. */
  question?: InputRequiredResult;
}
