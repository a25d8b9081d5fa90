import { unique } from '../base/collections.ts';
import type { Parameter } from '../tools/model.ts';
import type { Context } from './context.ts';
import { Unsupported, type Node } from './node.ts';

export interface Route {
  /** Every placeholder in it is the name of a path parameter. */
  template: string;
  parameters: Parameter[];
}

/** With a web framework's rule after the name: `{id:int}`, `{id:\d{4}}`, `{id?}`, `{name=shelves/*}`. */
const FRAMEWORK_PLACEHOLDER = /\{([\w.-]+)(\?|:(?:[^{}]|\{[\d,]+\})+|=(?!\*+\})[^{}]+)\}/g;

/** Makes a path and its parameters agree. `item` is the path item, whose key the path is. */
export function readRoute(path: string, item: Node, declared: Map<Parameter, Node>, { repairs }: Context): Route {
  const repaired = (message: string): void => void repairs.push(item.say(message));
  const parameters = [...declared.keys()];
  const named = (name: string, location: string): Parameter | undefined =>
    parameters.find((parameter) => parameter.in === location && parameter.name === name);

  let template = path.trim().toWellFormed();
  // Documents use a fragment to list several operations under one method and path.
  if (template.includes('#')) repaired('The part of the path from "#" on is not sent.');
  template = template.replace(/#.*|\{[?&][^}]*\}/gs, '');
  template = template.replace(FRAMEWORK_PLACEHOLDER, (written, name: string, rule: string) => {
    if (named(written.slice(1, -1), 'path') && !rule.includes('?')) return written;
    repaired(`${written} in the path is read as {${name}}.`);
    return /^=.*(\/|\*\*)|^:(\.[*+]|path)$/.test(rule) ? `{+${name}}` : `{${name}}`;
  });
  if (!template.startsWith('/')) {
    if (/^https?:\/\//i.test(template)) throw new Unsupported(item, 'The path is a whole URL. It must start with "/".');
    repaired('The path does not start with "/", so one is put there.');
    template = `/${template}`;
  }
  template = template.replace(/(?<=\/):(\w+)/g, (written, name: string) => {
    if (!named(name, 'path') || template.includes(`{${name}}`)) return written;
    repaired(`"${written}" in the path is read as {${name}}.`);
    return `{${name}}`;
  });
  template = withoutRepeatedQuery(template, (name) => !named(name, 'path') && !!named(name, 'query'));
  if (/\/(\.|%2e){1,2}(\/|\?|$)/i.test(template)) throw new Unsupported(item, 'The path has a "." or ".." segment.');

  const used: Parameter[] = [];
  template = template.replace(/\{([^{}]+)\}/g, (_, written: string) => {
    const name = written.replace(/^[+*]|[+*]$|=\*+$/g, '').trim();
    let parameter =
      named(written, 'path') ??
      named(name, 'path') ??
      parameters.find((other) => other.in === 'path' && isAlike(other.name, name) && !path.includes(`{${other.name}}`));
    if (!parameter) {
      repaired(`The path has {${written}}, which no parameter describes, so it takes a string.`);
      parameter = { name, in: 'path', required: true, style: 'simple', explode: false, schema: { type: 'string' } };
      parameters.push(parameter);
    } else if (parameter.name !== name && parameter.name !== written) {
      repaired(`{${written}} in the path is read as the parameter "${parameter.name}".`);
    }
    // `{+name}` and `{name+}` stand for several segments.
    if (/^[+*]|\+$|=\*\*$/.test(written)) parameter.allowReserved = true;
    used.push(parameter);
    return `{${parameter.name}}`;
  });
  if (/[{}]/.test(template.replace(/\{[^{}]+\}/g, '')))
    throw new Unsupported(item, 'The braces in the path do not pair up.');

  for (const [parameter, node] of declared) {
    if (parameter.in !== 'path' || used.includes(parameter)) continue;
    repairs.push(node.say(`The path has no place for the parameter "${parameter.name}", so it is left out.`));
  }
  return { template, parameters: [...unique(used), ...parameters.filter((parameter) => parameter.in !== 'path')] };
}

function isAlike(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => name.replace(/[_-]/g, '').toLowerCase());
  return first === second;
}

/** Drops each `key={name}` from a query in the path where `name` is a query parameter, which sends itself. */
function withoutRepeatedQuery(template: string, isQueryParameter: (name: string) => boolean): string {
  const mark = template.indexOf('?');
  if (mark < 0) return template;
  const pairs = template
    .slice(mark + 1)
    .split('&')
    .filter((pair) => pair !== '' && !isQueryParameter(/\{([^{}]+)\}/.exec(pair)?.[1] ?? ''));
  return template.slice(0, mark) + (pairs.length > 0 ? `?${pairs.join('&')}` : '');
}
