// Makes a stored version callable: with a person's edits, a connection and the variables as they are now.
import { lazy } from '../base/collections.ts';
import { Fault } from '../base/fault.ts';
import { mapValues } from '../base/json.ts';
import { curatedLayout, describedKeys } from '../tools/arguments/curate.ts';
import { editedTool, type ArgumentEdit, type ArgumentEdits, type Edits } from '../tools/edits.ts';
import type { RequestTemplate, Tool } from '../tools/model.ts';
import { checkHeader } from '../tools/request/headers.ts';
import { percentEncode } from '../tools/request/styles.ts';
import { SchemaView } from '../tools/schema/view.ts';
import { bindTool, type BoundTool } from '../upstream/bound-tool.ts';
import { baseUrlFor, NO_ADDRESS, secretsOf, type Connection } from '../upstream/connection.ts';
import type { Content, Group, ToolRecord, Variable } from './model.ts';
import { answerOf, contentOf } from './records.ts';
import { plainText, plainValue, sentText, shownText } from './scope.ts';
import type { Snapshot } from './store.ts';
import { addressOfWritten, type Address } from './written/address.ts';

/** A version of a tool, stored or about to be. */
export interface Version {
  name: string;
  content: Content;
  edits?: Edits;
}

export interface Setting {
  group: Pick<Group, 'args'>;
  connection: Connection;
  variables: Variable[];
}

interface Filled {
  request: RequestTemplate;
  connection: Connection;
  edits?: ArgumentEdits;
  obstacle?: string;
}

export function versionOf(snapshot: Snapshot, record: ToolRecord): Version {
  return { name: record.name, content: contentOf(snapshot, record), edits: record.edits };
}

export function bindStored(snapshot: Snapshot, group: Group, record: ToolRecord, connection: Connection): BoundTool {
  const bound = bindVersion(versionOf(snapshot, record), { group, connection, variables: snapshot.root.variables });
  return group.checkResponses ? { ...bound, output: storedOutput(snapshot, record) } : bound;
}

export function storedOutput(snapshot: Snapshot, record: ToolRecord): BoundTool['output'] {
  const answer = answerOf(snapshot, record);
  return answer && { schema: answer.schema, view: SchemaView.of(answer.definitions, 'output') };
}

export function bindVersion(version: Version, setting: Setting): BoundTool {
  const { name, content } = version;
  const { group, variables } = setting;
  const { request, connection, edits, obstacle } = filledOrBlocked(version, setting);
  const described = <T extends { description?: string }>(edit: T): T =>
    edit.description === undefined ? edit : { ...edit, description: shownText(variables, edit.description) };
  const tool = { ...editedTool(content.tool, name, version.edits && described(version.edits)), request };
  const bound = bindTool(tool, {
    connection,
    // The places of a hand-written tool's arguments are its author's business, and no caller's.
    shape: content.written ? 'flat' : group.args,
    definitions: content.definitions,
  });
  if (!version.edits && !content.written) return obstacle ? { ...bound, obstacle } : bound;

  const whole = bound.layout;
  const own = content.written ? [...whole().parameters.keys(), ...(whole().fields?.keys() ?? [])] : [];
  return {
    ...bound,
    obstacle,
    layout: lazy(() => curatedLayout(whole(), edits && mapValues(edits, described))),
    authored: {
      description: version.edits?.description !== undefined,
      arguments: [...own, ...(edits ? describedKeys(whole(), edits) : [])],
    },
  };
}

/** The tool with the address that it has now, as far as that can be told. For a connection to be checked against. */
export function addressedTool({ tool, written }: Pick<Content, 'tool' | 'written'>, variables: Variable[]): Tool {
  try {
    return written ? { ...tool, request: addressOfWritten(tool.request, variables).request } : tool;
  } catch (error) {
    if (error instanceof Fault) return tool;
    throw error;
  }
}

/** A tool that cannot be called is still listed, and each call says what is wrong. */
function filledOrBlocked(version: Version, setting: Setting): Filled {
  const unfilled = {
    request: version.content.tool.request,
    connection: setting.connection,
    edits: version.edits?.arguments,
  };
  const hasVariable = setting.connection.headers.some((header) => 'value' in header && header.value.includes('{{'));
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
  const request = { ...address.request };
  const baseUrl = written ? writtenBaseUrl(request, connection) : baseUrlFor(request, connection);
  if (baseUrl === undefined) throw new Fault(NO_ADDRESS);
  const { origin } = new URL(baseUrl);
  // A secret variable has origins of its own. The connection's count for the connection's secrets.
  const origins = secretsOf(connection).length > 0 || connection.tls?.cert ? connection.origins : [origin];
  const sent = { ...connection, baseUrl, origins, headers: [], query: [] } as Required<Connection>;

  const addHeader = (name: string, text: string): void => {
    const value = sentText(variables, text, origin);
    if (typeof value === 'string') checkHeader(name, value);
    sent.headers.push(typeof value === 'string' ? { name, value } : { name, secret: value });
  };
  for (const header of connection.headers) {
    if ('value' in header) addHeader(header.name, header.value);
    else sent.headers.push(header);
  }
  if (written) {
    request.headers = request.headers?.flatMap(({ name, parts }) => {
      if (parts.every((part) => typeof part === 'string')) return (addHeader(name, parts.join('')), []);
      return { name, parts: parts.map((part) => (typeof part === 'string' ? plainText(variables, part) : part)) };
    });
  }
  for (const { name, value: text } of address.query) {
    const value = sentText(variables, text, origin);
    if (typeof value !== 'string') sent.query.push({ name, secret: value });
    else
      request.template += `${request.template!.includes('?') ? '&' : '?'}${percentEncode(name)}=${percentEncode(value)}`;
  }

  const fillPin = (edit: ArgumentEdit, place: string): ArgumentEdit => {
    const [, location, name = ''] = /^(header|query)\.(.+)$/s.exec(place) ?? [];
    if (!location || typeof edit.pin !== 'string') return { ...edit, pin: plainValue(variables, edit.pin) };
    const value = sentText(variables, edit.pin, origin);
    if (typeof value === 'string') return { ...edit, pin: value };
    sent[location === 'header' ? 'headers' : 'query'].push({ name, secret: value });
    return { hidden: true };
  };
  return { request, connection: sent, edits: edits?.arguments && mapValues(edits.arguments, fillPin) };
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
