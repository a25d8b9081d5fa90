// The known reasons for which Prism rejects a request that is right. Each is recognised by its evidence.
import { isObject } from '../src-main/base/json.ts';
import type { Operation } from '../src-main/openapi/document.ts';
import type { Outgoing } from '../src-main/upstream/exchange.ts';

export interface Rejection {
  /** The tool error, which holds Prism's answer. */
  text: string;
  request: Outgoing;
  operation: Operation;
}

interface Complaint {
  location: string[];
  code: string;
  message: string;
}

function complaintsIn(text: string): Complaint[] {
  return [
    ...text.matchAll(/\{"location":(\[[^\]]*\]),"severity":"Error","code":"(\w+)","message":("(?:[^"\\]|\\.)*")\}/g),
  ].map(([, location, code, message]) => ({
    location: JSON.parse(location!),
    code: code!,
    message: JSON.parse(message!),
  }));
}

function isJsonOf(text: string | null | undefined, fits: (value: unknown) => boolean): boolean {
  try {
    return fits(JSON.parse(text ?? ''));
  } catch {
    return false;
  }
}

function reasonFor(
  { location: [place, name = ''], code, message }: Complaint,
  { request, operation }: Rejection,
): string | undefined {
  const body = String(request.body ?? '');
  const contentType = request.headers['Content-Type'] ?? '';
  const repaired = (words: RegExp): boolean =>
    operation.diagnostics.some((diagnostic) => words.test(diagnostic.message));
  const part = body.split(`name="${name}"\r\nContent-Type: application/json\r\n\r\n`)[1]?.split('\r\n--')[0];
  const inQuery = new URL(request.target, request.url).searchParams.get(name);

  if (/^(type|oneOf|anyOf)$/.test(code) && isJsonOf(part, (value) => typeof value === 'object'))
    return 'Prism does not parse the JSON parts of a multipart body';
  const isField = contentType.includes('urlencoded')
    ? new URLSearchParams(body).has(name)
    : body.includes(`; name="${name}"`);
  if (code === 'type' && isField && message.endsWith('array')) {
    return 'Prism does not read a repeated field or part as a list';
  }
  if (place === 'query' && isJsonOf(`[${inQuery}]`, (list) => (list as unknown[]).every(isObject))) {
    return 'the document puts a list of objects in a query, for which OpenAPI has no style; Toolrack sends JSON';
  }
  if (code === 'format' && repaired(/format says base64/)) return 'the document calls raw bytes base64';
  if (code === 'required' && repaired(/required but is not a property/))
    return 'the document requires a property that it does not have';
  if ((code === 'type' || code === 'enum') && repaired(/Both are allowed|choices/))
    return "the document's type contradicts the rest of its schema";
  if (code === 'pattern' && /\(\?[=!]/.test(message))
    return 'the generated value breaks a pattern with a lookahead, which Toolrack leaves to the API';
  return undefined;
}

export function explain(rejection: Rejection): string | undefined {
  if (/[?#]/.test(rejection.operation.path))
    return "the document's path has a query or a fragment, which Prism cannot route";
  const reasons = complaintsIn(rejection.text).map((complaint) => reasonFor(complaint, rejection));
  return reasons.includes(undefined) ? undefined : reasons[0];
}
