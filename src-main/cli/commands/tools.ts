import { UsageFault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { publishTools } from '../../library/publish.ts';
import { Library } from '../../library/store.ts';
import { listTools } from '../../library/tools.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, table } from '../output.ts';

interface Flags extends JsonFlag {
  all?: boolean;
  group?: string;
}

export function list(names: string[], { group, json }: Flags): void {
  const tools = listTools(new Library(), group, names.length > 0 ? names : 'all');
  if (json) return printJson({ tools });
  if (tools.length === 0) return print('There are no tools yet. "toolrack import SOURCE" makes some.');
  const rows = tools.map(({ group, name, state, risk, summary }) => [`${group}/${name}`, state, risk, summary]);
  print(table(['TOOL', 'STATE', 'RISK', 'SUMMARY'], rows));
}

export async function publish(names: string[], { all = false, group, json }: Flags): Promise<void> {
  if (all === names.length > 0) throw new UsageFault('Give the names of tools, or --all.');
  const published = await publishTools(new Library(), { names: all ? 'all' : names, group });
  if (json) printJson({ published });
  else print(`Published ${plural(published.length, 'draft')}.`);
}
