import type { Agent, Group } from '../../library/model.ts';
import type { ConnectionHints, ConnectionView } from './connection.ts';
import { nothing, takes } from './takes.ts';

/** Reading 20,000 tools takes a while, so the page does it again only when `stamp` differs. */
interface Stamped {
  name: string;
  stamp: string;
}

export interface GroupView extends Stamped, Pick<Group, 'title' | 'args' | 'checkResponses'> {
  location?: string;
  /** Its source is another MCP server. */
  isMcp: boolean;
  /** Its source is an OpenAPI document. */
  isDocument: boolean;
  tools: number;
  drafts: number;
  /** The first is the default. */
  connections: ConnectionView[];
  hints: ConnectionHints;
}

export type AgentView = Omit<Agent, 'tokenHash'> & Stamped;

export interface Overview {
  groups: GroupView[];
  madeGroups: (Stamped & { tools: number })[];
  agents: AgentView[];
}

export const OVERVIEW_REQUESTS = {
  'library.overview': takes(nothing).gives<Overview>(),
  'library.keychainProblem': takes(nothing).gives<string | undefined>(),
};
