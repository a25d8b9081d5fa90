import { Fault } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import type { Catalog, Tool } from '../tools/model.ts';
import { bindTool } from './bound-tool.ts';
import { requireBaseUrl, type Connection } from './connection.ts';
import { execute } from './execute.ts';

export interface Trial {
  /** The method and URL that were tried. */
  request: string;
  /** Absent where the API answered with success. */
  problem?: string;
  /** Whether the operation takes credentials. If not, its success says nothing of the secret. */
  isSecured: boolean;
  milliseconds: number;
}

/** Makes one call that only reads and needs no input. What it answers is dropped. */
export async function tryConnection({ tools, definitions }: Catalog, connection: Connection): Promise<Trial> {
  const [tool] = tools.filter(isHarmless).sort((a, b) => fitness(b) - fitness(a));
  if (!tool) throw new Fault('Nothing was sent: a test needs a read that takes no input, and the document has none.');
  const request = `GET ${requireBaseUrl(tool.request, connection)}${tool.request.path}`;
  const began = performance.now();
  const { isError, content } = await execute(bindTool(tool, { connection, shape: 'flat', definitions }), {});
  const milliseconds = Math.round(performance.now() - began);
  return { request, problem: isError && clip(content[0].text, 600), isSecured: isSecured(tool), milliseconds };
}

function isHarmless({ risk, request: { method, parameters, body } }: Tool): boolean {
  return risk === 'reads' && method === 'GET' && !body?.required && !parameters.some(({ required }) => required);
}

function isSecured({ request: { security = [] } }: Tool): boolean {
  return security.length > 0 && security.every((schemes) => schemes.length > 0);
}

/** Best is one that asks who is calling: it needs the secret and no special right, and its answer is short. */
function fitness(tool: Tool): number {
  const { path } = tool.request;
  const asksWho = /\/(me|user|whoami|self|account|myself)\/?$/i.test(path);
  return 2000 * Number(isSecured(tool)) + 1000 * Number(asksWho) - 1500 * Number(tool.deprecated) - path.length;
}
