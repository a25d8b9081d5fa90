// What an import, a manifest or a hand-written tool asks of the library. All three are planned and stored one way.
import type { Edits } from '../../tools/edits.ts';
import type { ArgumentShape, Risk } from '../../tools/model.ts';
import type { ConnectionInput } from '../../upstream/new-connection.ts';
import type { AgentToken } from '../agents.ts';
import type { Agent, Content, Grant, GroupSource, Member, Mode } from '../model.ts';
import type { SecretPair } from '../revise-connection.ts';
import type { Snapshot } from '../store.ts';
import type { VariableInput } from '../variables/manage.ts';

export interface Proposal {
  groups: GroupProposal[];
  madeGroups?: { name: string; members: Member[] }[];
  variables?: VariableInput[];
  agents?: AgentProposal[];
  warnings?: string[];
}

/** Made anew under the lock, as it may depend on what is stored. */
export type Propose = (snapshot: Snapshot) => Proposal;

/** For a group that exists, what is left out stays as it is. */
export interface GroupProposal {
  name: string;
  title?: string;
  source?: GroupSource;
  args?: ArgumentShape;
  checkResponses?: boolean;
  /** One with no name is the group's first. */
  connections: (ConnectionInput & { name?: string })[];
  candidates: Candidate[];
  /** What the source has and nobody chose. It is not stored, and it has not been removed either. */
  unchosen?: Identity[];
  /** Which stored tools the source speaks for, and so reports as removed where it lacks them. */
  covers?: 'document' | 'manifest';
  /** What a base URL usually ends in. */
  basePath?: string;
}

/** What tells an operation from the others in its document. */
export interface Identity {
  method: string;
  path: string;
  operationId?: string;
}

export interface Candidate extends Identity {
  /** The name that its source gives it. */
  name: string;
  /** The name that a person gives it. */
  chosenName?: string;
  version: string;
  risk: Risk;
  /** Absent where it is unsupported, and `reason` says why. */
  content?: Content;
  reason?: string;
  edits?: Edits;
  /** `edits` are all that it has, and not more on top of those that are stored. */
  replacesEdits?: boolean;
  state?: 'draft' | 'deprecated';
}

/** Its grants replace those that it has on the proposal's groups. They name tools as the proposal does. */
export interface AgentProposal {
  name: string;
  mode?: Mode;
  tokenEnv?: string;
  settings?: Agent['settings'];
  grants: Grant[];
}

export type Action = 'create' | 'update' | 'unchanged' | 'blocked' | 'removed' | 'skipped';

export interface PlanRow {
  action: Action;
  tool: string;
  method: string;
  path: string;
  risk: Risk;
  note: string;
  /** Only in a plan for several groups. */
  group?: string;
}

export interface Plan {
  /** The first group, where there are several. */
  group: string;
  plan: PlanRow[];
  /** What changes besides tools. */
  changes: string[];
  /** How secrets will be sent. */
  auth: string[];
  /** Each new pair of a secret and an origin that it may go to. */
  secrets: SecretPair[];
  warnings: string[];
  /** Stands for this plan on the library as it is. Saving with it stores this plan or nothing. */
  stamp: string;
  /** The tokens of new agents, once the plan is stored. */
  agents?: AgentToken[];
}
