import { Option, type Command } from 'commander';
import { RISKS } from '../../tools/model.ts';
import { needlessYes, privateFlag, repeated, reporting, withConnection, withList, withPlan } from '../flags.ts';

const VERBS = {
  publish: 'let agents see drafts; with --version, bring an earlier version back',
  deprecate: 'tell agents that tools are on their way out',
  retire: 'deprecate tools and take them from agents; asks first',
  delete: 'delete drafts and retired tools; asks first',
} as const;

function withChoice(command: Command): Command {
  return command
    .argument('[names...]', 'each TOOL or GROUP/TOOL')
    .option('--all', 'every tool')
    .option('--group <name>', 'only in this group');
}

function withTarget(command: Command): Command {
  return command
    .argument('<tool>', 'TOOL or GROUP/TOOL')
    .option('--group <name>', 'the group that has it')
    .option('--version <version>', 'the version in view (default: the one that agents see)')
    .addOption(needlessYes());
}

function withAnswers(command: Command): Command {
  return command
    .option('--description <text>', 'what agents read')
    .addOption(new Option('--risk <risk>', 'what a call may do').choices(RISKS))
    .option('--safe-to-repeat', 'a second call changes nothing more')
    .option('--no-safe-to-repeat', 'it may')
    .option('--reaches-outside', 'it deals with the world outside the API')
    .option('--no-reaches-outside', 'it does not');
}

export function declareTools(program: Command): void {
  const [tools, list] = withList(program, 'tools', 'list, edit, write and publish tools');
  withChoice(list)
    .description('list every version of tools, in every state')
    .action(async (names, flags) => (await import('../commands/tools.ts')).list(names, flags));
  withChoice(reporting(tools, 'show', 'show tools with their edits and versions'))
    .option('--version <version>', 'this version (default: the one that agents see)')
    .action(async (names, flags) => (await import('../commands/tools.ts')).show(names, flags));
  withChoice(reporting(tools, 'diff', 'compare two versions, marking what breaks callers or raises risk'))
    .option('--from <version>', 'default: the one that agents see')
    .option('--to <version>', 'default: the draft')
    .action(async (names, flags) => (await import('../commands/tools.ts')).diff(names, flags));

  withAnswers(withTarget(reporting(tools, 'edit', 'edit a tool; importing again keeps the edits')))
    .option('--name <name>', 'a new name')
    .option('--needs-approval', 'a person must approve each call of an agent')
    .option('--no-needs-approval', 'nobody is asked, even if it deletes')
    .option('--describe <argument=text>', 'describe an argument (repeatable)', repeated)
    .option('--hide <argument>', 'neither offer nor send an argument (repeatable)', repeated)
    .option('--pin <argument=value>', 'always send this value; JSON unless it takes text (repeatable)', repeated)
    .action(async (tool, flags) => (await import('../commands/edit.ts')).edit(tool, flags));
  withTarget(reporting(tools, 'reset', 'take back the named edits of a tool, or all of them'))
    .option('--name', 'its name')
    .option('--description', 'its description')
    .option('--risk', 'its risk')
    .option('--safe-to-repeat', '"safe to repeat"')
    .option('--reaches-outside', '"reaches outside"')
    .option('--needs-approval', 'whether it needs approval')
    .option('--argument <argument>', 'all edits of this argument (repeatable)', repeated)
    .action(async (tool, flags) => (await import('../commands/edit.ts')).reset(tool, flags));

  withPlan(withConnection(withAnswers(tools.command('add <group/tool>'))))
    .description('write an HTTP tool by hand, or change one; shows the plan and asks')
    .requiredOption('--url <url>', 'a full URL, or a path under the base URL; {{name}} is an argument')
    .option('--method <method>', 'the HTTP method', 'GET')
    .option('--input-schema <json>', 'the arguments, as JSON Schema of an object')
    .option('--tool-header <header>', '"Name: value", sent by this tool alone (repeatable)', repeated)
    .option('--place <argument=place>', 'query, header, cookie or body (repeatable)', repeated)
    .option('--version <version>', 'its version (default: the one that it has, or 1)')
    .addOption(privateFlag())
    .action(async (address, flags) => (await import('../commands/add-tool.ts')).addTool(address, flags));

  for (const verb of Object.keys(VERBS) as (keyof typeof VERBS)[]) {
    withChoice(reporting(tools, verb, VERBS[verb]))
      .option('--version <version>', 'only this version')
      .option('--dry-run', 'only show what would change')
      .addOption(verb === 'retire' || verb === 'delete' ? new Option('--yes', 'do not ask') : needlessYes())
      .action(async (names, flags) => (await import('../commands/lifecycle.ts')).move(verb, names, flags));
  }
}
