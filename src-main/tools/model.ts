import type { Definitions, Schema } from './schema/schema.ts';

export const RISKS = ['reads', 'changes', 'deletes', 'undeclared'] as const;
export type Risk = (typeof RISKS)[number];

export interface RiskAnswers {
  risk: Risk;
  safeToRepeat: boolean;
  reachesOutside: boolean;
}

/** One callable thing. Plain JSON: this is also what the library stores. */
export interface Tool extends RiskAnswers {
  name: string;
  operationId?: string;
  /** One line. */
  summary: string;
  description: string;
  tags: string[];
  /** What the source says; a tool's state in the library is another matter. */
  deprecated: boolean;
  request: RequestTemplate;
}

/** Tools, with the schemas that they share. Sharing keeps a recursive or much-used schema at its own size. */
export interface Catalog {
  tools: Tool[];
  definitions: Definitions;
}

/** The schemas of successful answers, by tool name. Kept apart because serving seldom needs them. */
export interface Outputs {
  schemas: Record<string, Schema>;
  definitions: Definitions;
}

/** How a tool's inputs reach the wire. */
export interface RequestTemplate {
  method: string;
  /** As the source wrote it, with `{name}` for each path parameter. */
  path: string;
  /** What is sent, where that is not `path`. It may end in a query. */
  template?: string;
  /** An absolute base URL. Absent where the source gives none, and the connection must. */
  server?: string;
  parameters: Parameter[];
  /** Headers that are made of text and path parameters. One that lacks a value is not sent. */
  headers?: { name: string; parts: (string | { parameter: string })[] }[];
  body?: Body;
  accept?: string;
  /**
   * Alternatives, each a set of schemes that are needed together. An empty set makes credentials optional.
   * An empty list says that the operation takes none; an absent one says nothing.
   */
  security?: Scheme[][];
  /**
   * Only for a tool of another MCP server: the fingerprint of its definition there. `path` is then its name there, and
   * `body` its arguments.
   */
  mcp?: string;
}

/** What stands as the method of another MCP server's tool. */
export const MCP_METHOD = 'MCP';

export const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const;
export type Location = (typeof LOCATIONS)[number];

export type Style =
  | 'simple'
  | 'label'
  | 'matrix'
  | 'form'
  | 'cookie'
  | 'spaceDelimited'
  | 'pipeDelimited'
  | 'tabDelimited'
  | 'deepObject';

export interface Serialization {
  style: Style;
  explode: boolean;
  allowReserved?: boolean;
  /** For lists inside a list, what joins each further level. */
  innerDelimiters?: string[];
}

export interface Parameter extends Serialization {
  name: string;
  in: Location;
  required: boolean;
  /** Holds the parameter's description too. */
  schema: Schema;
  /** The value is first written in this media type, and that text is what is sent. */
  mediaType?: string;
  /** The value is the whole query string, in `mediaType`. */
  wholeQuery?: boolean;
  encoding?: Record<string, FieldEncoding>;
}

export type BodyKind = 'json' | 'jsonLines' | 'form' | 'multipart' | 'text' | 'bytes';

export interface Body {
  kind: BodyKind;
  mediaType: string;
  required: boolean;
  schema: Schema;
  /** What else the API takes. JSON that holds a file goes as multipart, and a file goes as its own type. */
  otherTypes?: string[];
  /** For the fields of a form or the parts of a multipart body, by name. */
  encoding?: Record<string, FieldEncoding>;
}

export interface FieldEncoding {
  contentType?: string;
  serialization?: Serialization;
}

/** Where a credential goes in a request. */
export type Placement = { kind: 'bearer' | 'basic' } | { kind: 'header' | 'query' | 'cookie'; name: string };

export interface Scheme {
  /** The source's own name for it. */
  id: string;
  /** Absent for a scheme that Toolrack cannot apply, such as HTTP Digest. */
  placement?: Placement;
  /** Text that the source wants before the key, such as `token `. */
  prefix?: string;
  /** Present for OAuth and OpenID Connect. */
  oauth?: OAuthFlows;
  /** The OAuth scopes that the operation needs. */
  scopes?: string[];
}

export interface OAuthFlows {
  clientCredentials?: FlowUrls;
  authorizationCode?: FlowUrls;
}

/** As the source wrote them, so they may be relative. */
export interface FlowUrls {
  tokenUrl?: string;
  refreshUrl?: string;
  authorizationUrl?: string;
  /** The scope `offline_access` is on offer, which is how such a provider is asked for a refresh token. */
  offline?: boolean;
}

export const ARGUMENT_SHAPES = ['flat', 'grouped'] as const;
export type ArgumentShape = (typeof ARGUMENT_SHAPES)[number];
