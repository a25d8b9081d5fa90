// Reads each document that its parent names, and lists its tools as an agent would get them.
import { listDirectly } from '../src-main/mcp/offer.ts';
import { describeUnsupported } from '../src-main/openapi/select.ts';
import { openSource } from '../src-main/sources/open-source.ts';
import { bindTool } from '../src-main/upstream/bound-tool.ts';
import { newConnection } from '../src-main/upstream/new-connection.ts';
import { whyClientsRefuse } from './client-rules.ts';

export interface Report {
  ready: number;
  degraded: number;
  unsupported: string[];
  /** Crashes, hangs, and tools that a client would refuse. */
  faults: string[];
}

async function reportOn(path: string): Promise<Report> {
  const document = await openSource({ kind: 'file', path });
  const { operations, definitions } = document;
  const tools = operations.flatMap(({ tool }) => tool ?? []);
  const binding = {
    connection: newConnection({}, tools),
    shape: 'flat',
    definitions,
    outputs: document.outputsOf(tools),
  } as const;
  const listed = listDirectly(tools.map((tool) => ({ ...bindTool(tool, binding), name: tool.name })));
  const faults = listed.flatMap((tool) => whyClientsRefuse(tool).map((reason) => `${tool.name}: ${reason}`));
  if (new Set(listed.map(({ name }) => name)).size < listed.length) faults.push('two tools have one name');
  return {
    ready: operations.filter(({ status }) => status === 'ready').length,
    degraded: operations.filter(({ status }) => status === 'degraded').length,
    unsupported: operations.filter(({ tool }) => !tool).map(describeUnsupported),
    faults,
  };
}

process.on('message', async (path: string) => process.send!(await reportOn(path)));
