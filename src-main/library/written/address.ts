import { unescape } from 'node:querystring';
import { Fault } from '../../base/fault.ts';
import type { RequestTemplate } from '../../tools/model.ts';
import { percentEncode } from '../../tools/request/styles.ts';
import { replaceVariables, variablesIn } from '../../tools/variables.ts';
import { parseBaseUrl } from '../../upstream/connection.ts';
import type { Variable } from '../model.ts';
import { named } from '../names.ts';
import { plainText } from '../variables/text.ts';

/** Parts a URL template into its origin, unless it is only a path, and the rest. */
export function splitUrl(url: string): { server?: string; route: string } {
  if (url.startsWith('/')) return { route: url };
  const [, origin = url, rest = ''] = /^(\w+:\/\/[^/?#]*)(.*)$/s.exec(url) ?? [];
  if (origin.includes('{')) throw new Fault('an argument cannot be in the host, where it would choose who is called');
  if (!/^https?:\/\//i.test(origin)) throw new Fault('the URL must start with https://, http:// or /');
  return { server: parseBaseUrl(origin), route: rest.startsWith('/') ? rest : `/${rest}` };
}

export interface Address {
  request: RequestTemplate;
  /** The query values that hold variables and no argument. They may be secret, so they are still to be filled in. */
  query: { name: string; value: string }[];
  /** The secret variables in the path. Each stands there as the parameter `global.NAME`. */
  inPath?: string[];
}

/** Where a hand-written tool goes, with the variables as they are now. */
export function addressOfWritten(request: RequestTemplate, variables: Variable[]): Address {
  const [url = '', search = ''] = request.template!.split(/\?(.*)/s);
  const [, start = '', path = ''] = /^((?:\w+:\/\/)?[^/]*)(.*)$/s.exec(url) ?? [];
  const inPath = variablesIn(path).filter((name) => 'secret' in (named(variables, name) ?? {}));
  // Braces in a value are not placeholders.
  const plain = (text: string): string =>
    plainText(variables, text, (value) => value.replace(/[{}?#]/g, percentEncode));
  const filled = replaceVariables(path, (name, written) =>
    inPath.includes(name) ? `{global.${name}}` : plain(written),
  );
  const { server, route } = splitUrl(plain(start) + filled);
  const query: Address['query'] = [];
  const pieces = search.split('&').flatMap((piece) => {
    const [name = '', value = ''] = piece.split(/=(.*)/s);
    const hasArgument = /(?<!\{)\{[^{]/.test(piece);
    if (hasArgument || variablesIn(value).length === 0)
      return piece ? [plainText(variables, piece, percentEncode)] : [];
    query.push({ name: unescape(plainText(variables, name)), value });
    return [];
  });
  const template = pieces.length > 0 ? `${route}?${pieces.join('&')}` : route;
  return { request: { ...request, server, template }, query, inPath };
}
