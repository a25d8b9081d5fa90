// The tools that Toolrack adds to an API's. Every word here is paid for on each turn of a conversation.
import { groupBy } from '../base/collections.ts';
import { clip, plural } from '../base/text.ts';
import type { RiskAnswers } from '../tools/model.ts';
import { snakeCase } from '../tools/names.ts';
import { annotationsOf, type McpTool, type ServedTool } from './listing.ts';

/** What `describe_tool` and `query_result` are called beside a given set of tools. */
export interface OwnNames {
  describe: string;
  query: string;
}

type Named = Pick<ServedTool, 'api' | 'apiTitle'>;

/** A token has a byte or more, so this keeps the list within its 490 tokens whatever the names are. */
const API_BYTES = 130;
const LOCAL: RiskAnswers = { risk: 'reads', safeToRepeat: true, reachesOutside: false };
const TEXT = { type: 'string' };

/** A tool of the API keeps its name, and Toolrack's own gives way. */
export function ownNames(isTaken: (name: string) => boolean): OwnNames {
  const free = (name: string): string => {
    let candidate = name;
    for (let count = 1; isTaken(candidate); count++) candidate = `toolrack_${name}${count > 1 ? `_${count}` : ''}`;
    return candidate;
  };
  return { describe: free('describe_tool'), query: free('query_result') };
}

function ownTool(name: string, description: string, properties: object, required: string[], risk = LOCAL): McpTool {
  const inputSchema = { type: 'object', properties, required } as McpTool['inputSchema'];
  return { name, description, inputSchema, annotations: annotationsOf(risk) };
}

export function describerTool(name: string, opening = ''): McpTool {
  const description = "Get a tool's full description and input schema, and an outline of its answer.";
  return ownTool(name, opening + description, { name: TEXT }, ['name']);
}

export function queryTool(name: string): McpTool {
  const properties = {
    id: { ...TEXT, description: 'From the shortened result.' },
    select: { ...TEXT, description: 'JMESPath, such as [].{id: id, name: name}' },
    offset: { type: 'integer', description: 'Items or characters to skip.' },
  };
  return ownTool(name, 'Read more of a shortened result, without calling the API again.', properties, ['id']);
}

export function searchTools(tools: ServedTool[]): McpTool[] {
  const [reads = [], writes = []] = [true, false].map((isRead) =>
    tools.filter(({ tool }) => (tool.risk === 'reads') === isRead),
  );
  return searchList(apisOf(tools, API_BYTES), riskOf(reads), writes.length > 0 ? riskOf(writes) : undefined);
}

/** The same for an API whose operations have only been counted, so that its writes may be of any kind. */
export function searchToolsAhead(api: string, count: number, mayWrite: boolean): McpTool[] {
  const holds = `about ${apisOf(Array<Named>(count).fill({ api }), API_BYTES - 'about '.length)}`;
  const writes: RiskAnswers = { risk: 'undeclared', safeToRepeat: false, reachesOutside: true };
  return searchList(holds, { ...LOCAL, reachesOutside: true }, mayWrite ? writes : undefined);
}

function searchList(holds: string, reads: RiskAnswers, writes?: RiskAnswers): McpTool[] {
  const caller = (name: string, description: string, risk: RiskAnswers): McpTool =>
    ownTool(name, description, { name: TEXT, arguments: { type: 'object' }, select: TEXT }, ['name'], risk);
  return [
    ownTool(
      'search_tools',
      `Find tools by a few words on the job, such as "create invoice". Holds ${holds}.`,
      { query: TEXT, limit: { type: 'integer' } },
      ['query'],
    ),
    describerTool('describe_tool'),
    caller('call_read_tool', 'Call a tool that reads. select: JMESPath to get only some fields, as [].{id: id}', reads),
    ...(writes ? [caller('call_write_tool', 'Call a tool that changes or deletes.', writes)] : []),
  ];
}

/** What is true of a call that may be of any of these tools. */
function riskOf(tools: ServedTool[]): RiskAnswers {
  const risks = new Set(tools.map(({ tool }) => tool.risk));
  return {
    risk: (['deletes', 'undeclared', 'changes'] as const).find((risk) => risks.has(risk)) ?? 'reads',
    safeToRepeat: tools.every(({ tool }) => tool.safeToRepeat),
    reachesOutside: tools.some(({ tool }) => tool.reachesOutside),
  };
}

/** How many tools there are, and of which APIs. The names of the largest take at most `bytes` bytes of JSON. */
export function apisOf(tools: Named[], bytes: number): string {
  const apis = [...groupBy(tools, ({ api = 'an API' }) => api)].sort(([, a], [, b]) => b.length - a.length);
  const fits = (names: string[]): boolean => Buffer.byteLength(JSON.stringify(names.join(', '))) <= bytes;
  const titled = apis.map(([api, [first]]) => {
    const title = first!.apiTitle ?? api;
    return snakeCase(title) === snakeCase(api) ? api : `${api} (${title})`;
  });
  const named: string[] = [];
  for (const api of fits(titled) ? titled : apis.map(([name]) => name)) {
    let name = clip(api.replace(/\s+/g, ' '), 100);
    while (named.length === 0 && !fits([name])) name = clip(name, name.length - 1);
    if (fits([...named, name])) named.push(name);
  }
  const more = apis.length > named.length ? ` and ${apis.length - named.length} more APIs` : '';
  return plural(tools.length, 'tool') + (named.length > 0 ? ` of ${named.join(', ')}${more}` : '');
}
