export interface Wanted {
  method: string;
  /** It may end in a query. */
  path: string;
  headers: string[];
  hasBody: boolean;
}

export function takesBody(method: string): boolean {
  return !/^(GET|HEAD)$/i.test(method);
}

/** Why `fetch` would refuse this request, or send another in its place. */
export function whyFetchCannot({ method, path, headers, hasBody }: Wanted): string | undefined {
  if (/^(CONNECT|TRACE|TRACK)$/i.test(method)) return `fetch cannot send the method ${method}`;
  if (/^(DELETE|GET|HEAD|OPTIONS|POST|PUT)$/i.test(method) && method !== method.toUpperCase()) {
    return `fetch would write the method ${method} in upper case`;
  }
  if (hasBody && !takesBody(method)) return `fetch cannot send a body with ${method}`;
  if (/\/(\.|%2e){1,2}(\/|$)/i.test(path.split('?')[0]!)) return 'fetch would resolve the "." or ".." in its path';
  const header = headers.find((name) => /^(host|sec-fetch-mode)$/i.test(name));
  return header && `fetch sets the header ${header} itself`;
}
