import * as z from 'zod/mini';
import type { ConfigPlan, Outcome } from '../../clients/connect.ts';
import type { AgentToken } from '../../library/agents.ts';
import type { NumberedEntry } from '../../mcp/activity/recent.ts';
import type { ListCost } from '../../mcp/cost.ts';
import type { FormField } from '../../tools/arguments/form.ts';
import { toolVersion, type GroupToolRow } from './curating.ts';
import { index, nothing, takes, text } from './takes.ts';

export interface AgentToolRow extends GroupToolRow {
  /** What the agent calls it. */
  seenAs: string;
  needsApproval: boolean;
}

export interface CallField extends FormField {
  /** Set where it takes a file or a list of files. */
  files?: { many: boolean; mostBytes: number };
}

export interface CallForm {
  fields: CallField[];
  /** A call of it must be acknowledged. */
  isWrite: boolean;
}

export interface ListedTool extends CallForm {
  description: string;
}

export interface AnswerView {
  isError: boolean;
  text: string;
  /** What came besides text. Only an image has its content, as base64. */
  attachments: { type: string; bytes: number; image?: string }[];
  milliseconds: number;
}

/** What a person can paste into a client's config. Each text is a whole file that holds only this entry. */
export interface ClientEntry {
  id: string;
  title: string;
  file: string;
  hasProjects: boolean;
  stdio: string;
  /** Absent for a client that only starts commands. It has the placeholder where the token goes. */
  http?: string;
}

export type ActivityRow = Omit<NumberedEntry, 'arguments' | 'result'>;

const named = z.strictObject({ name: text });

const agent = z.strictObject({
  name: text,
  grants: z.array(
    z.strictObject({ group: text, tool: z.optional(text), connection: z.optional(text), writes: z.boolean() }),
  ),
});

/** Arguments travel as the JSON text that was typed, so that long integers keep their digits. */
const json = z.string();
const trial = z.strictObject({ tool: toolVersion, connection: text, json });

export const AGENT_REQUESTS = {
  'library.agentTools': takes(named).gives<AgentToolRow[]>(),
  'library.agentCost': takes(named).gives<Omit<ListCost, 'tools'> & { isExact: boolean }>(),
  'library.addAgent': takes(agent).gives<AgentToken>(),
  'library.setGrants': takes(agent).gives(),
  'library.rotateToken': takes(named).gives<AgentToken>(),
  'library.removeAgent': takes(named).gives(),
  /** The first few whose `GROUP/TOOL` has every word. */
  'library.findTools': takes(text).gives<{ tools: GroupToolRow[]; more: number }>(),

  /** `variables` are those that the agent's secrets are read from. */
  'library.clientEntries': takes(z.strictObject({ agent: text, url: z.optional(text), placeholder: text })).gives<{
    entries: ClientEntry[];
    variables: string[];
  }>(),
  'library.planClient': takes(
    z.strictObject({ agent: text, client: text, project: z.optional(text), undo: z.boolean() }),
  ).gives<Omit<ConfigPlan, 'apply'>>(),
  /** Carries out the last plan, if it is the one whose diff was shown. */
  'library.applyClient': takes(z.strictObject({ diff: text })).gives<Outcome>(),

  'library.callForm': takes(z.strictObject({ tool: toolVersion, connection: text })).gives<CallForm>(),
  'library.previewCall': takes(trial).gives<string>(),
  'library.call': takes(z.strictObject({ trial, acknowledged: z.boolean() })).gives<AnswerView>(),

  /** Gives the names of the tools. */
  'library.openTest': takes(
    z.union([z.strictObject({ agent: text }), z.strictObject({ url: text, token: text })]),
  ).gives<string[]>(),
  'library.testTool': takes(named).gives<ListedTool>(),
  'library.testCall': takes(z.strictObject({ name: text, json, acknowledged: z.boolean() })).gives<AnswerView>(),
  'library.closeTest': takes(nothing).gives(),

  'library.activity': takes(
    z.strictObject({ agent: text, outcome: z.optional(z.enum(['ok', 'error', 'cancelled'])), search: text }),
  ).gives<{ rows: ActivityRow[]; matching: number; agents: string[] }>(),
  'library.loggedBodies': takes(index).gives<{ arguments?: string; result?: string }>(),
};
