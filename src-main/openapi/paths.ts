import { isObject } from '../base/json.ts';
import type { Diagnostic, OutgoingRequest } from './document.ts';
import { checkFits } from './memory.ts';
import { Unsupported, type Node } from './node.ts';
import type { References } from './references.ts';

/** An operation as the document lists it. */
export interface Listed {
  method: string;
  path: string;
  item: Node;
  node: Node;
}

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);
const OTHER_FIELDS = new Set(['summary', 'description', 'servers', 'parameters', 'additionalOperations']);

/** The operations in a map of path items. What cannot even be listed goes to `diagnostics`. */
export function listOperations(paths: Node, references: References, diagnostics: Diagnostic[]): Listed[] {
  const listed: Listed[] = [];
  for (const [path, written] of paths.entries) {
    if (path.startsWith('x-') || path === '$ref') continue;
    let item: Node;
    try {
      item = references.follow(written);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      diagnostics.push({ ...error.diagnostic, message: `The operations of ${path} cannot be read. ${error.message}` });
      continue;
    }
    if (item.exists && !isObject(item.value))
      diagnostics.push(item.say(`${path} is not an object, so it has no operations.`));
    const methods = new Set<string>();
    const add = (method: string, node: Node): void => {
      if (methods.has(method)) diagnostics.push(node.say(`${method} ${path} is listed twice, so the first counts.`));
      else listed.push({ method, path, item, node: references.reach(node) ?? node });
      methods.add(method);
    };
    for (const [key, node] of item.entries) {
      if (METHODS.has(key.toLowerCase())) add(key.toUpperCase(), node);
      else if (node.fields.responses && !OTHER_FIELDS.has(key)) {
        diagnostics.push(
          node.say(`"${key}" of ${path} looks like an operation, but is not a method that OpenAPI has.`),
        );
      }
    }
    for (const [method, node] of item.at('additionalOperations').entries) add(method, node);
    checkFits(listed.length, 'operations');
  }
  return listed;
}

export function listOutgoing(operations: Listed[], references: References): OutgoingRequest[] {
  const within = (holder: Node, kind: OutgoingRequest['kind'], name?: string): OutgoingRequest[] =>
    listOperations(holder, references, []).map(({ method, path, node }) => ({
      kind,
      name: name ?? path,
      method,
      status: 'unsupported',
      diagnostics: [node.say(`A ${kind} is a request that the API sends, so it cannot be a tool.`)],
    }));
  const callbacks = operations.flatMap(({ node }) => node.at('callbacks').entries);
  return [
    ...['webhooks', 'x-webhooks'].flatMap((key) => within(references.at(key), 'webhook')),
    ...callbacks.flatMap(([name, callback]) => {
      const target = references.reach(callback);
      return target ? within(target, 'callback', name) : [];
    }),
  ];
}
