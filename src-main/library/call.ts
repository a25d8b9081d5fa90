import { Fault } from '../base/fault.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';
import { bindStored } from './bind.ts';
import { chooseTool, chooseVersion } from './choose.ts';
import { findConnection } from './connections.ts';
import type { Library } from './store.ts';

/** A tool for a person to call: by default the version that agents see, or else its draft. */
export function toolToCall(
  library: Library,
  address: string,
  { version, connection }: { version?: string; connection?: string } = {},
): BoundTool & { group: string } {
  return library.read((snapshot) => {
    const tool = chooseTool(snapshot, address);
    const record = chooseVersion(tool, version);
    if (record.state === 'retired') throw new Fault(`Version ${record.version} of ${address} is retired.`);
    const bound = bindStored(snapshot, tool.group, record, findConnection(tool.group, connection));
    return { ...bound, group: tool.group.name };
  });
}
