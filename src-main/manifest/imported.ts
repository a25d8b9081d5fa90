// An imported tool to its form in a manifest, and back. What is usual is left out, so that what is left can be read.
import { Fault } from '../base/fault.ts';
import type { Content, ToolRecord } from '../library/model.ts';
import { fingerprintOf, fingerprintOfText } from '../library/plan/compare.ts';
import { summaryOf } from '../tools/edits.ts';
import {
  MCP_METHOD,
  type Location,
  type Parameter,
  type RequestTemplate,
  type Serialization,
  type Tool,
} from '../tools/model.ts';
import { placementText } from '../tools/placement.ts';
import { checkHeader, checkOwnHeader, isToken } from '../tools/request/headers.ts';
import { schemasOf } from '../tools/schema/references.ts';
import { isBinary } from '../tools/schema/view.ts';
import { parseBaseUrl } from '../upstream/connection.ts';
import type { DefinitionsOf } from './definitions.ts';
import { placementFrom } from './parts.ts';
import type { Imported } from './schema/imported.ts';
import type { ToolSpec } from './schema/manifest.ts';

const USUAL_METHOD = /^(get|post|put|patch|delete|head|options)\W*$/i;

function usualFor(location: Location, given?: Serialization['style']): Serialization & { required: boolean } {
  const style = given ?? (location === 'query' || location === 'cookie' ? 'form' : 'simple');
  return { required: location === 'path', style, explode: style === 'form' };
}

const unless = <T>(value: T, usual: unknown): T | undefined => (value === usual ? undefined : value);

export function importedOf(record: ToolRecord, content: Content): Imported {
  const { tool, output } = content;
  const { method, path, server, template, accept, security, parameters, body, mcp } = tool.request;
  // The tool's own description is the document's until it is edited, and need not be there twice.
  const isShown = record.edits?.description !== undefined && content.fingerprint === undefined;
  return {
    operationId: tool.operationId,
    method,
    path,
    name: unless(record.original, record.name),
    description: isShown ? tool.description : undefined,
    fingerprint: isShown ? undefined : fingerprintOf(content),
    summary: unless(tool.summary, summaryOf(tool.description)),
    risk: tool.risk,
    safeToRepeat: tool.safeToRepeat,
    reachesOutside: unless(tool.reachesOutside, true),
    deprecated: unless(tool.deprecated, false),
    tags: tool.tags.length > 0 ? tool.tags : undefined,
    server,
    template,
    accept,
    mcp,
    security: security?.map((schemes) =>
      schemes.map(({ id, placement, ...rest }) => ({ id, sentAs: placement && placementText(placement), ...rest })),
    ),
    parameters: parameters.length > 0 ? parameters.map(parameterOf) : undefined,
    body,
    output: output?.schema,
  };
}

function parameterOf({ required, style, explode, ...rest }: Parameter): NonNullable<Imported['parameters']>[number] {
  const { name, in: location, ...more } = rest;
  return {
    name,
    in: location,
    required: unless(required, usualFor(location).required),
    style: unless(style, usualFor(location).style),
    explode: unless(explode, usualFor(location, style).explode),
    ...more,
  };
}

export function contentFrom(spec: ToolSpec, imported: Imported, definitionsOf: DefinitionsOf): Content {
  const { operationId, method, path, risk, safeToRepeat, output } = imported;
  const isUnedited = spec.description !== undefined && fingerprintOfText(spec.description) === imported.fingerprint;
  const known = imported.description ?? (isUnedited ? spec.description : undefined);
  const description = known ?? (imported.summary || `${method} ${path}`);
  const tool: Tool = {
    name: imported.name ?? spec.name,
    operationId,
    summary: imported.summary ?? summaryOf(description),
    description,
    tags: imported.tags ?? [],
    deprecated: imported.deprecated ?? false,
    risk,
    safeToRepeat,
    reachesOutside: imported.reachesOutside ?? true,
    request: requestFrom(imported),
  };
  const definitions = definitionsOf(schemasOf(tool.request), 'schemas', imported.schemas);
  const outputs = definitionsOf(output ? [output] : [], 'outputSchemas', imported.outputSchemas);
  const fingerprint = known === undefined ? imported.fingerprint : undefined;
  return { tool, definitions, output: output && { schema: output, definitions: outputs }, fingerprint };
}

/** The executor trusts what the importer gives it, so what a person may have changed is held to the same rules. */
function requestFrom(imported: Imported): RequestTemplate {
  const { method, path, template, server, accept, body, mcp } = imported;
  if (mcp !== undefined) {
    if (body && body.kind !== 'json') throw new Fault("The body of an MCP server's tool is JSON.");
    return { method: MCP_METHOD, path, parameters: [], body, mcp };
  }
  const parameters = (imported.parameters ?? []).map((given): Parameter => ({
    ...usualFor(given.in, given.style),
    ...given,
  }));
  if (!isToken(method) || method.toUpperCase() === 'CONNECT') throw new Fault('The method is not an HTTP method.');
  // A document may spell a method of its own in any way, but a usual one is only ever mistyped.
  if (USUAL_METHOD.test(method) && !/^[A-Z]+$/.test(method))
    throw new Fault('Write the method in capitals, and alone.');
  const route = template ?? path;
  if (!route.startsWith('/')) throw new Fault('The path must start with "/".');
  const fixed = route.replace(/\{([^{}]+)\}/g, (placeholder, name: string) => {
    if (parameters.some((parameter) => parameter.in === 'path' && parameter.name === name && parameter.required))
      return '';
    throw new Fault(`The path has ${placeholder}, and no required path parameter has that name.`);
  });
  if (/[{}]/.test(fixed)) throw new Fault('The braces in the path do not pair up.');
  if (server !== undefined) parseBaseUrl(server);
  for (const { name, in: location } of parameters) if (location === 'header') checkOwnHeader(name, '');
  if (body?.kind === 'bytes' && !isBinary(body.schema))
    throw new Fault('The schema of a body of bytes has "format: binary".');
  checkHeader('Accept', accept ?? '');
  checkHeader('Content-Type', body?.mediaType ?? '');
  const security = imported.security?.map((schemes) =>
    schemes.map(({ id, sentAs, ...rest }) => ({ id, placement: placementFrom(sentAs), ...rest })),
  );
  return { method, path, template, server, parameters, body, accept, security };
}
