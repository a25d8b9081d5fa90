import { describeDifference } from '../../library/diff/diff.ts';
import { Library } from '../../library/store.ts';
import { diffTools, listTools, showTools, type ToolDetail } from '../../library/tools.ts';
import { describeTool } from '../../mcp/listing.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, report, table } from '../output.ts';
import { choiceFrom, type ChoiceFlags } from '../values.ts';

type Flags = JsonFlag & ChoiceFlags;

export function list(names: string[], { group, json }: Flags): void {
  const tools = listTools(new Library(), group, names.length > 0 ? names : 'all');
  if (json) return printJson({ tools });
  if (tools.length === 0)
    return print(
      group === undefined ? 'There are no tools yet. "toolrack import SOURCE" makes some.' : `${group} has no tools.`,
    );
  const rows = tools.map(({ group, name, version, state, risk, summary, edited }) => {
    return [`${group}/${name}`, version, state, risk, edited ? 'yes' : '', summary];
  });
  print(table(['TOOL', 'VERSION', 'STATE', 'RISK', 'EDITED', 'SUMMARY'], rows));
}

export function show(names: string[], flags: Flags & { version?: string }): void {
  const details = showTools(new Library(), choiceFrom(names, flags), flags.version);
  if (!flags.json) return print(details.map(describe).join('\n\n'));
  const tools = details.map(({ bound, ...detail }) => {
    return { ...detail, inputSchema: describeTool({ ...bound, name: detail.name }).inputSchema };
  });
  printJson({ tools });
}

function describe(tool: ToolDetail): string {
  const { original, edits } = tool;
  const yesNo = (value: string | boolean): string => (typeof value === 'string' ? value : value ? 'yes' : 'no');
  const field = (key: keyof typeof original): string =>
    yesNo(tool[key]) + (tool[key] === original[key] ? '' : ` (edited; was ${yesNo(original[key])})`);
  const rows = tool.arguments
    .filter(({ place, key, ...edit }) => place !== 'body' || key !== undefined || Object.keys(edit).length > 1)
    .map(({ place, key = '', required, hidden, pin, description = '' }) => {
      const use =
        pin !== undefined ? `pinned to ${JSON.stringify(pin)}` : hidden ? 'hidden' : required ? 'required' : 'optional';
      return [key, place, use, description];
    });
  return [
    `${tool.group}/${field('name')}: ${tool.method} ${tool.written?.url ?? tool.path}`,
    `Version: ${tool.versions.map(({ version, state }) => `${version} (${state})`).join(', ')}`,
    `Risk: ${field('risk')}. Safe to repeat: ${field('safeToRepeat')}. Reaches outside: ${field('reachesOutside')}.`,
    `Needs approval: ${yesNo(tool.needsApproval)}${edits.needsApproval === undefined ? '' : ' (edited)'}.`,
    tool.obstacle && `Cannot run: ${tool.obstacle}`,
    `\n${tool.description}`,
    edits.description && !tool.written && `\nThe document says: ${original.description}`,
    rows.length > 0 && `\n${table(['ARGUMENT', 'PLACE', 'USE', 'EDITED DESCRIPTION'], rows)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function diff(names: string[], flags: Flags & { from?: string; to?: string }): void {
  const diffs = diffTools(new Library(), choiceFrom(names, flags), flags);
  const sections = diffs.map(({ group, name, from, to, differences }) => {
    const lines = differences.length > 0 ? differences.map(describeDifference) : ['nothing that an agent would see'];
    return [`${group}/${name}, from version ${from} to ${to}:`, ...lines].join('\n  ');
  });
  report(flags, { diffs }, sections.join('\n\n') || 'No tool has two versions.');
}
