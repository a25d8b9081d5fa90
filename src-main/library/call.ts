import { Fault } from '../base/fault.ts';
import type { BoundTool } from '../upstream/bound-tool.ts';
import { bindStored } from './access.ts';
import { recordsOf, storedTool } from './groups.ts';
import { isLive, type Group } from './model.ts';
import type { Library } from './store.ts';
import { chooseTools } from './tools.ts';

/** A tool for a person to call: the version that agents see, or else its draft. */
export function toolToCall(library: Library, address: string): BoundTool {
  return library.read((snapshot) => {
    const [[group, names]] = [...chooseTools(snapshot, { names: [address] })] as [[Group, Set<string>]];
    const versions = recordsOf(snapshot, group).filter(({ name }) => names.has(name));
    const record = versions.find(isLive) ?? versions.find(({ state }) => state === 'draft');
    if (!record) throw new Fault(`${address} is retired.`);
    return bindStored(snapshot, group, storedTool(snapshot, record));
  });
}
