// Puts the variables into all that a person wrote for one tool and its connection.
import { Fault } from '../../base/fault.ts';
import { mapValues } from '../../base/json.ts';
import type { ComposedSecret } from '../../secrets/secret.ts';
import type { ArgumentEdit, ArgumentEdits } from '../../tools/edits.ts';
import type { RequestTemplate } from '../../tools/model.ts';
import { checkHeader } from '../../tools/request/headers.ts';
import { percentEncode } from '../../tools/request/styles.ts';
import { MASK } from '../../tools/result/redact.ts';
import {
  baseUrlFor,
  hostHeaderOf,
  NO_ADDRESS,
  secretsOf,
  type Connection,
  type StaticHeader,
} from '../../upstream/connection.ts';
import type { Setting, Version } from '../bind.ts';
import type { Variable } from '../model.ts';
import { addressOfWritten, type Address } from '../written/address.ts';
import { plainText, plainValue, sentText } from './text.ts';

export interface Filled {
  request: RequestTemplate;
  /** For this tool alone. Whatever holds a secret variable has moved here, where the executor guards secrets. */
  connection: Connection;
  edits?: ArgumentEdits;
  obstacle?: string;
}

/** A tool that cannot be called is still listed, and each call says what is wrong. */
export function fillVariables(version: Version, setting: Setting): Filled {
  const { connection } = setting;
  const unfilled = { request: version.content.tool.request, connection, edits: version.edits?.arguments };
  const hasVariable = connection.headers.some((header) => 'value' in header && header.value.includes('{{'));
  if (!version.content.written && !unfilled.edits && !hasVariable) return unfilled;
  try {
    return fill(version, setting);
  } catch (error) {
    if (error instanceof Fault) return { ...unfilled, obstacle: error.message };
    throw error;
  }
}

function fill({ content: { tool, written }, edits }: Version, { connection, variables }: Setting): Filled {
  const address: Address = written ? addressOfWritten(tool.request, variables) : { request: tool.request, query: [] };
  const baseUrl = written ? writtenBaseUrl(address.request, connection) : baseUrlFor(address.request, connection);
  if (baseUrl === undefined) throw new Fault(NO_ADDRESS);
  const { origin, protocol } = new URL(baseUrl);
  const host = hostHeaderOf(connection);
  const sending = new Sending(variables, host === undefined ? [origin] : [origin, `${protocol}//${host}`]);

  for (const header of connection.headers) sending.addHeader(header);
  const request = written ? sending.takeFrom(address) : address.request;
  const pins = edits?.arguments && mapValues(edits.arguments, (edit, place) => sending.takePin(edit, place));
  // A secret variable has origins of its own. The connection's count for the connection's secrets.
  const origins = secretsOf(connection).length > 0 || connection.tls?.cert ? connection.origins : [origin];
  const { headers, query } = sending;
  const inputs = sending.inputs.length > 0 ? sending.inputs : undefined;
  if (inputs && request.mcp !== undefined) throw new Fault("a secret variable cannot be in an MCP tool's arguments");
  return { request, connection: { ...connection, baseUrl, origins, headers, query, inputs }, edits: pins };
}

/** Collects what the connection will add to one tool's requests. */
class Sending {
  readonly headers: StaticHeader[] = [];
  readonly query: { name: string; secret: ComposedSecret }[] = [];
  readonly inputs: { name: string; secret: ComposedSecret }[] = [];

  constructor(
    readonly variables: Variable[],
    readonly origins: string[],
  ) {}

  addHeader(header: StaticHeader): void {
    const { name } = header;
    const value = 'value' in header ? sentText(this.variables, header.value, this.origins) : header.secret;
    if (typeof value === 'string') checkHeader(name, value);
    this.headers.push(typeof value === 'string' ? { name, value } : { name, secret: value });
  }

  /** Takes the secrets, headers and query values that need no argument from a hand-written tool, and gives the rest. */
  takeFrom({ request, query, inPath = [] }: Address): RequestTemplate {
    for (const name of inPath) {
      const secret = sentText(this.variables, `{{global.${name}}}`, this.origins) as ComposedSecret;
      this.inputs.push({ name: `path.global.${name}`, secret });
    }
    const headers: RequestTemplate['headers'] = [];
    for (const { name, parts } of request.headers ?? []) {
      const plain = (part: (typeof parts)[number]): typeof part =>
        typeof part === 'string' ? plainText(this.variables, part) : part;
      if (parts.every((part) => typeof part === 'string')) this.addHeader({ name, value: parts.join('') });
      else headers.push({ name, parts: parts.map(plain) });
    }
    let template = request.template!;
    for (const { name, value: text } of query) {
      const value = sentText(this.variables, text, this.origins);
      if (typeof value !== 'string') this.query.push({ name, secret: value });
      else template += `${template.includes('?') ? '&' : '?'}${percentEncode(name)}=${percentEncode(value)}`;
    }
    return { ...request, headers, template };
  }

  /** A pin that holds a secret is taken, and leaves its argument hidden, or pinned to a mask. */
  takePin(edit: ArgumentEdit, place: string): ArgumentEdit {
    const [, location, name = ''] = /^(header|query|path|body)\.(.+)$/s.exec(place) ?? [];
    if (!location || typeof edit.pin !== 'string') return { ...edit, pin: plainValue(this.variables, edit.pin) };
    const value = sentText(this.variables, edit.pin, this.origins);
    if (typeof value === 'string') return { ...edit, pin: value };
    if (location === 'path' || location === 'body') {
      this.inputs.push({ name: place, secret: value });
      return { pin: MASK };
    }
    (location === 'header' ? this.headers : this.query).push({ name, secret: value });
    return { hidden: true };
  }
}

/** A full URL is used as it is written. It must not lead a call that is meant for one deployment to another. */
function writtenBaseUrl({ server }: RequestTemplate, { name, baseUrl }: Connection): string {
  if (server === undefined) {
    if (baseUrl === undefined) throw new Fault('its URL is only a path, so it needs a base URL (--base-url URL)');
    return baseUrl;
  }
  if (baseUrl === undefined || new URL(baseUrl).origin === server) return server;
  throw new Fault(
    `its URL is at ${server}, and the connection ${name} is not. Write the URL as a path, or use another group`,
  );
}
