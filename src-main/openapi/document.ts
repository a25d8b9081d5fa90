import type { Outputs, Risk, Tool } from '../tools/model.ts';
import type { Definitions } from '../tools/schema/schema.ts';

export interface Diagnostic {
  message: string;
  /** A JSON pointer into the document as written. A place in another file is `FILE#POINTER`. */
  pointer: string;
}

/** `degraded` is callable and right on the wire, but part of the document had to be repaired or loosened. */
export type Status = 'ready' | 'degraded' | 'unsupported';

export interface Operation {
  method: string;
  path: string;
  operationId?: string;
  summary: string;
  tags: string[];
  name: string;
  risk: Risk;
  status: Status;
  diagnostics: Diagnostic[];
  /** Absent where the operation is unsupported. */
  tool?: Tool;
}

/** A request that the API sends and does not receive, so it cannot be a tool. */
export interface OutgoingRequest {
  kind: 'webhook' | 'callback';
  name: string;
  method: string;
  status: 'unsupported';
  diagnostics: Diagnostic[];
}

/** What an OpenAPI document comes to. */
export interface ApiDocument {
  title: string;
  version: string;
  /** The file or URL that it came from. */
  location?: string;
  /** The absolute base URLs that it lists for the whole API. */
  servers: string[];
  /** The path that its first server has, also where it names no host. A base URL usually ends in it. */
  basePath: string;
  operations: Operation[];
  outgoing: OutgoingRequest[];
  /** Faults that belong to no one operation, such as a path whose reference is broken. */
  diagnostics: Diagnostic[];
  definitions: Definitions;
  /** Read on demand: response schemas are most of a document, and few uses need them. */
  outputsOf(tools: Tool[]): Outputs;
}

/** A document that is parsed, and whose operations are listed but not yet read. */
export interface Outline {
  title: string;
  /** Each operation's. */
  methods: string[];
  /** The document, or what it would be with only the operations at these places of `methods`. */
  read(only?: number[]): ApiDocument;
}
