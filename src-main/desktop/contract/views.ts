import type { Question } from '../../mcp/approval/verdict.ts';
import type { Diagnostic, OutgoingRequest, Status } from '../../openapi/document.ts';
import type { Risk, RiskAnswers } from '../../tools/model.ts';
import type { ConnectionHints } from './connection.ts';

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
  needsApproval?: boolean;
  /** An estimate. */
  tokens?: number;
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
  /** Why some files that it refers to were not fetched: they are at other origins, or at private addresses. */
  unfetched?: 'remote' | 'private';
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
}

/** A call that waits for the person. */
export interface ApprovalView extends Question {
  id: string;
}
