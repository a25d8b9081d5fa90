import type { SecretReference } from '../secrets/secret.ts';
import type { ArgumentShape } from '../tools/model.ts';
import type { Connection } from '../upstream/connection.ts';

export const FORMAT = 1;

/** The SHA-256 of a file in `objects/`, which never changes once it is written. */
export type ObjectId = string;

/** The content of `library.json`. Replacing that one file is what commits a change. */
export interface Root {
  format: typeof FORMAT;
  groups: Group[];
  agents: Agent[];
}

export interface Group {
  name: string;
  title: string;
  source: { kind: 'openapi'; location?: string };
  args: ArgumentShape;
  checkResponses: boolean;
  /** The first is used unless another is named. */
  connections: Connection<SecretReference>[];
  /** Holds its `ToolRecord[]`. */
  tools: ObjectId;
  /** The objects that its records point to. */
  catalogs: ObjectId[];
}

export type State = 'draft' | 'published' | 'deprecated' | 'retired';

/** One version of one tool. A name has at most one draft, and one version that agents see. */
export interface ToolRecord {
  name: string;
  version: string;
  state: State;
  /** Holds a `Catalog` that has a tool of this name. */
  catalog: ObjectId;
  /** Holds the `Outputs` that go with that catalog. */
  outputs: ObjectId;
}

export const MODES = ['auto', 'direct', 'search'] as const;
export type Mode = (typeof MODES)[number];

export interface Agent {
  name: string;
  /** SHA-256. A token is 256 random bits, so a slow hash would add nothing. */
  tokenHash: string;
  mode: Mode;
  grants: Grant[];
}

export interface Grant {
  group: string;
  /** Absent for the whole group, including what is published in it later. */
  tool?: string;
  /** Without it, the grant covers reads only. */
  writes: boolean;
}

export function isLive({ state }: Pick<ToolRecord, 'state'>): boolean {
  return state === 'published' || state === 'deprecated';
}
