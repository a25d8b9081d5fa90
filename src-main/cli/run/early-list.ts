import { Fault } from '../../base/fault.ts';
import type { McpTool } from '../../mcp/listing.ts';
import { searchToolsAhead } from '../../mcp/own-tools.ts';
import { AUTO } from '../../mcp/tokens.ts';
import type { Outline } from '../../openapi/document.ts';
import { riskOfMethod } from '../../openapi/risk/assess.ts';
import { describeAuth } from '../../upstream/choose-auth.ts';
import type { ConnectionInput } from '../../upstream/new-connection.ts';
import { selectionOf } from '../source-input.ts';
import { connect, isServed, type RunFlags, type Served } from './served.ts';

export interface EarlyList {
  list: McpTool[];
  /** Whether it is near enough, once every operation has been read. */
  holdsFor(served: Served): boolean;
}

/**
 * The list of search mode says little of the tools, so it need not wait for every operation to be read. That is where
 * they are far too many to list directly, and a few of them show that the connection is right.
 */
export async function earlyList(
  outline: Outline,
  input: ConnectionInput,
  flags: RunFlags,
): Promise<EarlyList | undefined> {
  const risks = outline.methods.map(riskOfMethod);
  const places = [...risks.keys()].filter((place) => isServed(risks[place]!, flags));
  if (flags.mode === 'direct' || selectionOf(flags) || places.length <= 3 * AUTO.tools) return undefined;
  const mayWrite = flags.allowWrites ?? false;
  // Only their paths and ids can then say whether any writes.
  if (mayWrite && risks.every((risk) => risk === 'reads')) return undefined;
  const sample = [0, places.length >> 1, -1].map((at) => places.at(at)!);
  if (!(await fitsConnection(outline, sample, input, flags))) return undefined;

  const list = searchToolsAhead(outline.title, places.length, mayWrite);
  return {
    list,
    holdsFor: ({ toolset, count }) => count > 0.9 * places.length && toolset.list().length === list.length,
  };
}

async function fitsConnection(
  outline: Outline,
  sample: number[],
  input: ConnectionInput,
  flags: RunFlags,
): Promise<boolean> {
  try {
    const { tools, connection } = await connect(outline.read(sample).operations, input, flags);
    return connection.credentials.length > 0 ? describeAuth(tools, connection).length > 0 : tools.length > 0;
  } catch (error) {
    // Only the whole document can tell whether it is a fault.
    if (error instanceof Fault) return false;
    throw error;
  }
}
