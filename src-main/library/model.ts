import type { Selection } from '../openapi/select.ts';
import type { Secret } from '../secrets/secret.ts';
import type { Edits } from '../tools/edits.ts';
import type { ArgumentShape, Tool } from '../tools/model.ts';
import type { Definitions, Schema } from '../tools/schema/schema.ts';
import type { Connection } from '../upstream/connection.ts';
import type { CallerSettings, GatewaySettings } from './gateway-format.ts';

export const FORMAT = 1;

/** The SHA-256 of a file in `objects/`, which never changes once it is written. */
export type ObjectId = string;

/**
 * The content of `library.json`. Replacing that one file is what commits a change. A change may put a secret's value
 * in here: the commit moves it to the keychain.
 */
export interface Root {
  format: typeof FORMAT;
  groups: Group[];
  madeGroups: MadeGroup[];
  variables: Variable[];
  agents: Agent[];
  gateway?: GatewaySettings;
}

export function emptyRoot(): Root {
  return { format: FORMAT, groups: [], madeGroups: [], variables: [], agents: [] };
}

/** The home of some tools, with the connections that they use. */
export interface Group {
  name: string;
  /** What it was called before it was first renamed, by which a later import still finds it. */
  formerName?: string;
  title: string;
  source: GroupSource;
  args: ArgumentShape;
  checkResponses: boolean;
  /** The first is used unless another is named. */
  connections: Connection[];
  /** Each holds the `ToolRecord[]` of the names that hash to it, so that one edit rewrites one page. */
  pages: ObjectId[];
  /** The objects that its records point to. */
  objects: ObjectId[];
}

/** What it takes to read a group's document again. */
export interface GroupSource {
  kind: 'openapi' | 'written' | 'mcp';
  location?: string;
  selection?: Selection;
  remoteRefs?: boolean;
  allowPrivate?: boolean;
}

/** A group that a person made by hand. It only refers to tools. */
export interface MadeGroup {
  name: string;
  members: Member[];
}

export interface Member {
  /** The tool's home. */
  group: string;
  tool: string;
}

export const STATES = ['draft', 'published', 'deprecated', 'retired'] as const;
export type State = (typeof STATES)[number];

/** One version of one tool. A name has at most one draft, and one version that agents see. */
export interface ToolRecord {
  name: string;
  /** The name that its source gave it. */
  original: string;
  /** Its place among the group's tools. */
  order: number;
  version: string;
  state: State;
  edits?: Edits;
  /** Holds an `Entry[]`, in which this version's is at `at`. */
  catalog: ObjectId;
  at: number;
  /** Holds the `Definitions` of its inputs. */
  definitions: ObjectId;
  /** Holds the `Answers` among which this version's is. Kept apart because serving seldom needs them. */
  answer?: { outputs: ObjectId; at: number };
}

export interface Answers {
  schemas: Schema[];
  definitions: Definitions;
}

/** What a source said about one tool. */
export interface Entry {
  tool: Tool;
  written?: Written;
  /** Stands for the document's description, where a person wrote over it in a manifest and it is not known here. */
  fingerprint?: string;
}

/** An entry with the definitions that its schemas refer to. */
export interface Content extends Entry {
  definitions: Definitions;
  /** The schema of a successful answer. */
  output?: { schema: Schema; definitions: Definitions };
}

export const PLACES = ['query', 'header', 'cookie', 'body'] as const;

/** A hand-written tool, as its author wrote it. */
export interface Written {
  method: string;
  url: string;
  headers?: Record<string, string>;
  inputSchema?: Record<string, unknown>;
  /** Where arguments go that the URL and the headers do not name. */
  places?: Record<string, (typeof PLACES)[number]>;
}

export type Variable = { name: string; value: string } | { name: string; secret: Secret; origins: string[] };

export const MODES = ['auto', 'direct', 'search'] as const;
export type Mode = (typeof MODES)[number];

export interface Agent {
  name: string;
  /** SHA-256. A token is 256 random bits, so a slow hash would add nothing. */
  tokenHash: string;
  /** The environment variable that holds its token. The hash is then of one that nobody has seen. */
  tokenEnv?: string;
  mode: Mode;
  grants: Grant[];
  settings?: CallerSettings;
}

export interface Grant {
  group: string;
  /** Absent for the whole group, including what is published in it later. */
  tool?: string;
  /** Absent for the first connection of each tool's home. */
  connection?: string;
  /** Without it, the grant covers reads only. */
  writes: boolean;
}

export function isLive({ state }: Pick<ToolRecord, 'state'>): boolean {
  return state === 'published' || state === 'deprecated';
}
