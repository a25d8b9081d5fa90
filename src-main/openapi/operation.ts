import { isObject } from '../base/json.ts';
import { summaryOf } from '../tools/edits.ts';
import type { RequestTemplate } from '../tools/model.ts';
import { snakeCase, startingWithLetter, type Wish } from '../tools/names.ts';
import { isHeaderValue, isToken } from '../tools/request/headers.ts';
import { readBody } from './body.ts';
import type { Context } from './context.ts';
import { Unsupported, type Node } from './node.ts';
import { collectParameters, readParameters } from './parameters.ts';
import { readRoute } from './path.ts';
import type { Listed } from './paths.ts';
import { readAccept } from './responses.ts';
import type { Security } from './security.ts';
import { readServers } from './servers.ts';
import { upgradeOperation } from './swagger.ts';

export interface About {
  operationId?: string;
  summary: string;
  description: string;
  tags: string[];
  deprecated: boolean;
}

export function wishOf({ method, path, node }: Listed): Wish {
  const operationId = node.at('operationId').text ?? '';
  const route = snakeCase(`${method.toLowerCase()} ${path}`);
  // An id in another script leaves nothing, or a stray word, in snake case.
  const isUsable = /[a-z\d]/i.test(operationId) && !/[^\p{Script=Latin}\P{L}]/u.test(operationId);
  const name = startingWithLetter(isUsable ? snakeCase(operationId) : route, 'op');
  // An id that is the very name comes before one that only turns into it, and any id before a route.
  return { name, identity: `${method} ${path}`, claim: Number(isUsable) + Number(name === operationId) };
}

export function readAbout({ method, path, item, node }: Listed): About {
  const textAt = (key: string, holder = node): string => holder.at(key).text?.trim() ?? '';
  const own = [textAt('summary'), textAt('description')];
  const [summary = '', details = ''] = own.some(Boolean) ? own : [textAt('summary', item), textAt('description', item)];
  const description = details.startsWith(summary) ? details : [summary, details].filter(Boolean).join('\n\n');
  return {
    operationId: node.at('operationId').text || undefined,
    summary: summaryOf(summary || details),
    description: description || `${method} ${path}`,
    tags: node.at('tags').items.flatMap(({ text }) => text ?? []),
    deprecated: node.at('deprecated').flag ?? false,
  };
}

/** The operation in the shape of OpenAPI 3, with its path's parameters among its own. */
export function inNewestDialect({ item, node }: Listed, context: Context): Node {
  const operation = context.references.follow(node);
  if (!isObject(operation.value)) throw new Unsupported(node, 'The operation is not an object.');
  const parameters = collectParameters([item, operation], context);
  if (context.version < 3) return upgradeOperation(operation, parameters, context);
  // Half-converted documents still give their body as parameters.
  const stray = parameters.find(({ fields }) => fields.in === 'body' || fields.in === 'formData');
  if (!stray || operation.at('requestBody').exists) return operation.with({ ...operation.fields, parameters });
  context.repairs.push(stray.say('The body is given as a parameter, in the manner of Swagger 2.0, and is read so.'));
  return operation.with({
    ...operation.fields,
    parameters: parameters.filter(({ fields }) => fields.in !== stray.fields.in),
    requestBody: upgradeOperation(operation, parameters, context).at('requestBody'),
  });
}

export function readRequest(
  listed: Listed,
  server: string | undefined,
  security: Security,
  context: Context,
): RequestTemplate {
  const { method, path, item } = listed;
  if (!isToken(method) || method.toUpperCase() === 'CONNECT') {
    throw new Unsupported(listed.node, `${JSON.stringify(method)} is not a method that a request can have.`);
  }
  const operation = inNewestDialect(listed, context);
  const declared = operation.at('parameters').items;
  const { template, parameters } = readRoute(path, item, readParameters(declared, context), context);
  const servers = [operation, item].map((holder) => holder.at('servers')).find(({ items }) => items.length > 0);
  const own = servers && readServers(servers, server);
  if (own?.urls.length === 0) context.repairs.push(...own.refused);
  return {
    method,
    path,
    template: template === path ? undefined : template,
    server: own ? own.urls[0] : server,
    parameters,
    body: readBody(operation, context),
    accept: readAccept(operation, context.references) ?? acceptParameter(declared),
    security: security.of(operation, parameters, context),
  };
}

/** An `Accept` parameter is no argument, but it may be all that says which value the API wants. */
function acceptParameter(parameters: Node[]): string | undefined {
  const isAccept = (node: Node): boolean =>
    node.fields.in === 'header' && node.at('name').text?.toLowerCase() === 'accept';
  const schema = parameters.find(isAccept)?.at('schema');
  const value = schema?.at('default').text ?? schema?.at('enum').at('0').text;
  return value && isHeaderValue(value) ? value : undefined;
}
