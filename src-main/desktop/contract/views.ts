import type { Grant } from '../../library/model.ts';
import type { Question } from '../../mcp/approval/verdict.ts';
import type { Diagnostic, OutgoingRequest, Status } from '../../openapi/document.ts';
import type { OAuth } from '../../secrets/oauth.ts';
import type { Placement, Risk, RiskAnswers } from '../../tools/model.ts';

export type ServerState =
  { status: 'starting' } | { status: 'serving'; url: string } | { status: 'failed'; message: string };

/** What every list shows of an operation or a tool. */
export interface Row extends Partial<RiskAnswers> {
  name: string;
  method: string;
  path: string;
  risk: Risk;
  tags?: string[];
}

export interface OperationRow extends Row {
  /** Its place in the document, by which it is selected. */
  index: number;
  summary: string;
  tags: string[];
  status: Status;
  /** Why it is unsupported. */
  reason?: string;
  /** An estimate. */
  tokens?: number;
}

/** What a document says about reaching its API. */
export interface ConnectionHints {
  servers: string[];
  /** What a base URL usually ends in. Known only while the document is open. */
  basePath?: string;
  /** Where it would have a secret sent. Empty if it names no scheme that can be applied. */
  auth: string[];
}

export interface Preview {
  title: string;
  version: string;
  location?: string;
  /** The name that its group gets unless a person gives another. */
  group: string;
  hints: ConnectionHints;
  rows: OperationRow[];
  outgoing: OutgoingRequest[];
  /** It refers to files at other origins, which were not fetched. */
  lacksRemote: boolean;
  diagnostics: Diagnostic[];
}

export interface InputView {
  name: string;
  /** `path`, `query`, `header`, `cookie` or `body`. Absent below the top. */
  in?: string;
  type: string;
  required: boolean;
  description?: string;
  /** Its choices, default and limits. */
  facts?: string[];
  children?: InputView[];
  /** Why the children that it has are left out. */
  cut?: 'repeats' | 'large';
}

export interface ToolView extends RiskAnswers {
  description: string;
  deprecated: boolean;
  inputs: InputView[];
  answer?: InputView[];
}

export interface OperationView {
  diagnostics: Diagnostic[];
  tool?: ToolView;
  /** The description that the document gives. */
  original?: string;
  needsApproval?: boolean;
}

export interface ConnectionView {
  name: string;
  baseUrl?: string;
  allowPrivate: boolean;
  /** Says where each secret is kept, and never what it is. `env` is absent for one in the keychain. */
  credentials: { env?: string; placement?: Placement }[];
  /** `value` is absent where it is a secret. */
  headers: { name: string; value?: string }[];
  oauth?: Omit<OAuth, 'secret' | 'tokens'>;
  /** In place of a base URL, for an MCP server on this computer. */
  command?: string;
  auth: string[];
  warnings: string[];
}

export interface GroupView {
  name: string;
  title: string;
  location?: string;
  /** Its source is another MCP server. */
  isMcp: boolean;
  tools: number;
  drafts: number;
  /** The first is the default. */
  connections: ConnectionView[];
  hints: ConnectionHints;
}

export interface AgentView {
  name: string;
  grants: Grant[];
}

/** A call that waits for the person. */
export interface ApprovalView extends Question {
  id: string;
}

export interface Overview {
  groups: GroupView[];
  madeGroups: { name: string; tools: number }[];
  agents: AgentView[];
}
