import { Fault } from '../base/fault.ts';
import { describeTool, type ServedTool } from '../mcp/listing.ts';
import type { Layout } from '../tools/arguments/layout.ts';
import { isMergePatchType } from '../tools/media-type.ts';
import type { Schema } from '../tools/schema/schema.ts';
import { objectCode, proseCode, quoted, valueCode } from './code.ts';
import { exportedConnection, type Variables } from './connection.ts';
import { takesBody, whyFetchCannot } from './fetch-limits.ts';
import { exportedRequest } from './request.ts';
import type * as Exported from './runtime/runtime.d.mts';
import { RUNTIME } from './shared-files.ts';
import { ZodWriter } from './zod-code.ts';

/** A tool to export. `api` names its environment variables. */
export type ExportedTool = ServedTool & { api: string };

/** Windows has no files by these names, whatever their ending. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function fileNameOf(toolName: string): string {
  const name = toolName.toLowerCase().replace(/[^a-z\d]/g, '-');
  return `${name}${DEVICE.test(name) ? '-tool' : ''}.ts`;
}

/** Whether the tool has a body that `fetch` cannot send, and can do without it. */
export function losesBody({ tool, layout }: ServedTool): boolean {
  return !takesBody(tool.request.method) && layout().body?.required === false;
}

/** Throws a fault that says why, if the tool cannot be exported. */
export function toolFile(given: ExportedTool, variables: Variables): string {
  if (given.tool.request.mcp !== undefined)
    throw new Fault('it is a tool of another MCP server, and has no HTTP request');
  if (given.obstacle) throw new Fault(given.obstacle);
  const isGrouped = given.shape === 'grouped';
  const layout: Layout = {
    ...given.layout(),
    ...(isGrouped && { fields: undefined }),
    ...(losesBody(given) && { body: undefined, record: undefined, fields: undefined }),
  };
  const request = exportedRequest(given.tool.request, layout, isGrouped);
  const connection = exportedConnection(given, given.api, variables);
  checkSendable(request, connection);

  const {
    name,
    description = '',
    annotations,
    inputSchema,
  } = describeTool({ ...given, layout: () => layout, output: undefined });
  const zod = new ZodWriter();
  const isMergePatch = isMergePatchType(layout.body?.mediaType ?? '');
  const schema = zod.shape(
    withClosedBody(inputSchema as Schema, layout),
    (key) => isMergePatch && (isGrouped ? key === 'body' : !layout.parameters.has(key)),
  );
  const metadata = objectCode(
    [
      ['name', quoted(name)],
      ['description', proseCode(description)],
      ['annotations', valueCode(annotations)],
    ],
    0,
  );
  return `${/\bz\./.test(schema) ? 'import { z } from "zod";\n' : ''}import { ${['callApi', ...[...zod.imports].sort()].join(', ')} } from "./${RUNTIME}";
import type { Arguments, Connection, Extra, Request, Result } from "./${RUNTIME}";

export const metadata = ${metadata};

export const schema = ${schema};

const request: Request = ${valueCode(request, 0)};

const connection: Connection = ${valueCode(connection, 0)};

/** Sends the request with fetch. A status outside 2xx is a tool error. */
export default async function handler(args: Arguments<typeof schema>, extra?: Extra): Promise<Result> {
  return callApi({ metadata, schema, request, connection }, args, extra);
}
`;
}

function checkSendable(request: Exported.Request, connection: Exported.Connection): void {
  const headers = [
    ...(request.parameters ?? []).filter((parameter) => parameter.in === 'header'),
    ...(request.headers ?? []),
    ...(connection.headers ?? []),
    ...(connection.credentials ?? []).flatMap(({ placement }) => (placement.kind === 'header' ? placement : [])),
  ];
  const reason = whyFetchCannot({
    ...request,
    headers: headers.map(({ name }) => name),
    hasBody: Boolean(request.body),
  });
  if (reason) throw new Fault(reason);
}

/** The executor refuses a property that a plain object body does not have, also where the body is one argument. */
function withClosedBody(schema: Schema, { record, fields }: Layout): Schema {
  const body = schema.properties?.body;
  if (!record || fields || !body?.properties) return schema;
  return { ...schema, properties: { ...schema.properties, body: { ...body, additionalProperties: false } } };
}
