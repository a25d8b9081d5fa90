import type { JsonObject } from '../../base/json.ts';
import type { Library } from '../../library/store.ts';
import type { ToolResult } from '../../tools/result/result.ts';
import type { BoundTool } from '../../upstream/bound-tool.ts';
import { execute } from '../../upstream/execute.ts';
import { recordInLibrary } from './log.ts';
import { Trace } from './trace.ts';

/** A person's own call. It needs no grant and no approval, and is logged like any other. */
export async function callAsPerson(
  library: Library,
  bound: BoundTool & { group: string },
  args: JsonObject,
  transport: 'command' | 'window',
): Promise<ToolResult> {
  const logsBodies = library.read(({ root }) => root.gateway?.logBodies);
  const served = { ...bound, name: `${bound.group}/${bound.tool.name}`, api: bound.group };
  const trace = new Trace({ agent: '(person)', transport }, served.name);
  trace.reach(served, args);
  const result = await execute(served, args, undefined, { onStatus: (status) => (trace.status = status) });
  recordInLibrary(library.home)({ ...trace.entry(result), ...(logsBodies && (await trace.bodies(result))) });
  return result;
}
