import type { Diagnostic } from './document.ts';
import type { Node } from './node.ts';

export interface Servers {
  /** Absolute, without a closing slash, the one to use first. */
  urls: string[];
  basePath: string;
  /** Why each of the others cannot be used. */
  refused: Diagnostic[];
}

/** A relative server is relative to the document's URL. A file has none, and `main`, its first server, stands in. */
export function readServers(list: Node, main?: string): Servers {
  const servers: Servers = { urls: [], basePath: '', refused: [] };
  const origin = /^https?:/.test(list.file.url) ? list.file.url : main && `${main}/`;
  // No servers means "where this document is".
  for (const server of list.items.length > 0 ? list.items : [list.with({ url: '/' })]) {
    const written = withVariables(server);
    const url = URL.parse(absolute(written, origin), origin);
    const reason = whyUnusable(written, url);
    if (reason) servers.refused.push(server.at('url').say(`This server is not used, as its URL ${reason}.`));
    else if (url) servers.urls.push(url.href.replace(/\/+$/, ''));
    if (!reason) servers.basePath ||= (url?.pathname ?? /^\/.*/.exec(written)?.[0] ?? '').replace(/\/+$/, '');
  }
  const secure = servers.urls[0]?.replace(/^http:/, 'https:');
  if (secure && servers.urls.includes(secure)) servers.urls = [secure, ...servers.urls.filter((url) => url !== secure)];
  return servers;
}

function withVariables(server: Node): string {
  return (server.at('url').text ?? server.text ?? '').trim().replace(/\{([^{}]+)\}/g, (placeholder, name: string) => {
    const variable = server.at('variables').at(name);
    return variable.at('default').text ?? variable.at('enum').at('0').text ?? placeholder;
  });
}

/** To the letter, a host with no scheme is a relative path, but that is never what was meant. */
function absolute(written: string, origin: string | undefined): string {
  if (written.startsWith('//')) return origin ? written : `https:${written}`;
  if (/^localhost(:\d+)?(\/|$)/.test(written)) return `http://${written}`;
  return /^([\w-]+\.)+[a-z]{2,}(:\d+)?(\/|$)/i.test(written) ? `https://${written}` : written;
}

function whyUnusable(written: string, url: URL | null): string | undefined {
  if (/[{}]/.test(written)) return 'has a variable with no default';
  if (/[?#]/.test(written)) return 'has a query or a fragment';
  if (!url) return written.includes('://') ? 'is not valid' : undefined;
  if (url.username || url.password) return 'holds credentials';
  return /^https?:$/.test(url.protocol) ? undefined : 'is not http or https';
}
