// The types of runtime.mjs, which the tools in the folder above share.
import type { z } from 'zod';

export type Shape = Record<string, z.ZodType>;
export type Arguments<S extends Shape> = z.input<z.ZodObject<S>>;

/** What a server passes beside the arguments. */
export interface Extra {
  signal?: AbortSignal;
}

export type Result = {
  content: (
    | { type: 'text'; text: string }
    | { type: 'image' | 'audio'; data: string; mimeType: string }
    | { type: 'resource'; resource: { uri: string; mimeType: string; blob: string } }
  )[];
  structuredContent?: Record<string, unknown>;
  isError?: true;
};

export interface Metadata {
  name: string;
  description: string;
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint?: boolean };
}

/** OpenAPI's way of writing a value. */
export interface Serialization {
  style:
    | 'simple'
    | 'label'
    | 'matrix'
    | 'form'
    | 'cookie'
    | 'spaceDelimited'
    | 'pipeDelimited'
    | 'tabDelimited'
    | 'deepObject';
  explode: boolean;
  allowReserved?: boolean;
  /** For lists inside a list, what joins each further level. */
  innerDelimiters?: string[];
}

/** For the fields of a form or the parts of a multipart body, by name. */
export type Encoding = Record<string, { contentType?: string; serialization?: Serialization }>;

/** The style is `simple` in a path or a header, and otherwise an exploded `form`, unless it is given. */
export interface Parameter extends Partial<Serialization> {
  name: string;
  in: 'path' | 'query' | 'header' | 'cookie';
  /** Its key in the schema, where that is not `name`. */
  argument?: string;
  /** It is no argument, and this value is always sent. */
  pin?: unknown;
  /** The value is first written in this media type. */
  mediaType?: string;
  /** The value is the whole query string. */
  wholeQuery?: boolean;
  encoding?: Encoding;
}

export interface Body {
  kind: 'json' | 'jsonLines' | 'form' | 'multipart' | 'text' | 'bytes';
  mediaType: string;
  /** What else the API takes, for a file. */
  otherTypes?: string[];
  required: boolean;
  /** Each argument that is no parameter is a property of the body. Otherwise the body is the argument `body`. */
  fields?: {
    /** The name on the wire by argument, where they differ. */
    names?: Record<string, string>;
    /** The properties that an optional body must have when it is sent. */
    required?: string[];
  };
  /** What a caller cannot give: one property, or without `field` the whole body. A `pin` is always sent. */
  withheld?: { field?: string; pin?: unknown }[];
  encoding?: Encoding;
}

/** How the arguments reach the wire. */
export interface Request {
  method: string;
  /** With `{name}` for each path parameter. It may end in a query. */
  path: string;
  accept?: string;
  /** With `grouped`, the schema has an object for each location, with wire names, and `body`. */
  arguments?: 'flat' | 'grouped';
  parameters?: Parameter[];
  /** Headers that are made of text and path parameters. */
  headers?: { name: string; parts: (string | { parameter: string })[] }[];
  body?: Body;
}

/** Read from the environment at each call. */
export type Secret = { env: string } | { parts: (string | Secret)[] } | { oauth: ClientCredentials };

/** An OAuth access token, which is fetched when a call needs it and kept in memory. */
export interface ClientCredentials {
  flow: 'client-credentials';
  clientId: string;
  secret: Secret;
  clientAuth?: 'basic' | 'post';
  tokenUrl: string;
  scopes: string[];
  parameters?: Record<string, string>;
}

export interface Credential {
  secret: Secret;
  placement: { kind: 'bearer' | 'basic' } | { kind: 'header' | 'query' | 'cookie'; name: string };
  /** Text before the key, such as `token `. */
  prefix?: string;
  /** Without its variable, the call is made with no credential. */
  optional?: boolean;
}

export interface Connection {
  baseUrl?: string;
  /** The environment variable that replaces `baseUrl` when it is set. */
  baseUrlEnv: string;
  /** Whether requests, and the redirects that they follow, may go to private and loopback addresses. */
  allowPrivate?: boolean;
  timeoutSeconds?: number;
  credentials?: Credential[];
  headers?: ({ name: string; value: string } | { name: string; secret: Secret })[];
  query?: { name: string; secret: Secret }[];
}

export interface Tool {
  metadata: Metadata;
  schema: Shape;
  request: Request;
  connection: Connection;
}

/** Checks the arguments and sends the request with `fetch`. A failure is a result with `isError`. */
export function callApi(tool: Tool, args: object | undefined, extra?: Extra): Promise<Result>;

/** An integer written as a string, for those that a number cannot hold. It is sent as the exact integer. */
export const digits: z.ZodString;

export const file: z.ZodObject<{
  filename: z.ZodOptional<z.ZodString>;
  base64: z.ZodString;
  contentType: z.ZodOptional<z.ZodString>;
}>;

/** A regular expression that cannot hang the server: a text that takes too long to match is left to the API. */
export function pattern(source: string): RegExp;
