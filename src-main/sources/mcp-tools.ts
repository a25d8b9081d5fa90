// Another MCP server's tools in the tool model. Each input schema is read as the JSON body of an OpenAPI operation, so
// it is repaired, made valid for every client and searched by the same code as any other.
import { groupBy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { asObject, asText, nestsDeeperThan, type JsonObject } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import type { ApiDocument, Operation } from '../openapi/document.ts';
import { outlineDocument } from '../openapi/read-document.ts';
import { assessRisk } from '../openapi/risk/assess.ts';
import { MCP_METHOD, type RiskAnswers } from '../tools/model.ts';

export interface Listing {
  title: string;
  version: string;
  /** As the server wrote them, but for a mask where one held a secret. */
  definitions: (JsonObject & { fingerprint: string })[];
}

export async function documentOfListing({ title, version, definitions }: Listing): Promise<ApiDocument> {
  const byName = groupBy(
    definitions.filter(({ name }) => typeof name === 'string' && name !== ''),
    ({ name }) => name as string,
  );
  const tools = [...byName].map(([name, all]) => {
    const { fingerprint, ...definition } = all[0]!;
    const reason = whyUnsupported(all);
    return { name, key: keyOf(name), reason, fingerprint, definition: reason ? {} : definition };
  });
  const openapi = {
    openapi: '3.1.0',
    info: { title, version },
    paths: Object.fromEntries(
      tools.map(({ name, key, definition }) => [`/${key}`, { post: operationOf(name, key, definition) }]),
    ),
    components: { schemas: Object.fromEntries(tools.map(({ key, definition }) => [key, schemaOf(key, definition)])) },
  };
  const outline = await outlineDocument({ text: JSON.stringify(openapi), name: title, url: 'mcp:/tools' }, () =>
    Promise.reject(new Fault("an MCP tool's schema must stand alone")),
  );
  const document = outline.read();
  const operations = document.operations.map((operation, index): Operation => {
    const { name: path, reason, fingerprint, definition } = tools[index]!;
    const risk = riskOf(path, asObject(definition.annotations));
    const row = { ...operation, method: MCP_METHOD, path, risk: risk.risk };
    if (reason)
      return { ...row, tool: undefined, status: 'unsupported', diagnostics: [{ message: reason, pointer: path }] };
    const { tool } = operation;
    const request = {
      method: MCP_METHOD,
      path,
      parameters: [],
      body: tool?.request.body,
      mcp: fingerprint,
    };
    return { ...row, tool: tool && { ...tool, ...risk, request } };
  });
  return { ...document, operations };
}

/** One that is safe in a path and in a JSON pointer, and that no other name has. */
function keyOf(name: string): string {
  return name.replace(/[^A-Za-z\d_-]/g, (sign) => `.${sign.charCodeAt(0).toString(16)}.`);
}

function whyUnsupported([definition, twin]: JsonObject[]): string | undefined {
  if (twin) return 'The server lists two tools with this name.';
  if (nestsDeeperThan(definition, LIMITS.nesting - 8)) return 'Its schema is nested too deeply.';
  if (asObject(definition!.execution).taskSupport === 'required')
    return 'It runs only as a task, which Toolrack cannot follow.';
  return undefined;
}

function operationOf(
  name: string,
  key: string,
  { title, description, annotations, inputSchema }: JsonObject,
): JsonObject {
  const { properties, required, additionalProperties, patternProperties, allOf, anyOf, oneOf, $ref } =
    asObject(inputSchema);
  const hasFields = Object.keys(asObject(properties)).length > 0;
  const isComposed = Boolean(allOf ?? anyOf ?? oneOf ?? $ref);
  const schema = { $ref: `#/components/schemas/${key}` };
  const requestBody = {
    required: hasFields || isComposed || (Array.isArray(required) && required.length > 0),
    content: { 'application/json': { schema } },
  };
  const takesArguments = requestBody.required || additionalProperties || patternProperties;
  const summary = asText(description)?.trim() ? undefined : (asText(title ?? asObject(annotations).title) ?? name);
  return { operationId: name, summary, description, ...(takesArguments ? { requestBody } : {}) };
}

/** The schema as it reads inside the document, where it is no longer the root that its references start from. */
function schemaOf(key: string, { inputSchema }: JsonObject): JsonObject {
  const moved = (name: string, value: unknown): unknown =>
    name === '$ref' && typeof value === 'string' && /^#(\/|$)/.test(value)
      ? `#/components/schemas/${key}${value.slice(1)}`
      : value;
  const { $id, $schema, ...schema } = JSON.parse(JSON.stringify(asObject(inputSchema), moved)) as JsonObject;
  // Generators allow any other key beside the listed ones by default. Taken at its word, it would hide them in `body`.
  const isOpenByDefault = ['true', '{}'].includes(JSON.stringify(schema.additionalProperties));
  if (isOpenByDefault && Object.keys(asObject(schema.properties)).length > 0) delete schema.additionalProperties;
  return { ...schema, type: 'object' };
}

/** Annotations stand where a method would, with the protocol's defaults. A verb in the name can only raise the risk. */
function riskOf(name: string, annotations: JsonObject): RiskAnswers {
  const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = annotations;
  const reachesOutside = openWorldHint !== false;
  const safeToRepeat = idempotentHint === true;
  if (typeof readOnlyHint !== 'boolean' && typeof destructiveHint !== 'boolean') {
    return { risk: 'undeclared', safeToRepeat, reachesOutside };
  }
  const method = readOnlyHint === true ? 'GET' : destructiveHint === false ? 'POST' : 'DELETE';
  const { risk } = assessRisk({ method, path: '/', operationId: name, summary: '' });
  return { risk, safeToRepeat: safeToRepeat || risk === 'reads', reachesOutside };
}
