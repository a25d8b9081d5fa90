// The help of every command, as the page docs/reference.md.
import { groupBy } from '../../src-main/base/collections.ts';
import { commandsOf } from './declared.ts';

const OWN = 'Options';
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
const headingOf = ({ helpGroupHeading = OWN }) => /^\w+/.exec(helpGroupHeading)[0];

function listOf(help, options, args = []) {
  return [
    ...args.map((argument) => `- \`<${argument.name()}>\`: ${help.argumentDescription(argument)}`),
    ...options.map((option) => `- \`${option.flags}\`: ${help.optionDescription(option)}`),
  ].join('\n');
}

export function reference() {
  const commands = commandsOf().filter(([, command]) => command.commands.length === 0);
  const shared = groupBy(
    commands.flatMap(([, command]) => command.options.filter((option) => headingOf(option) !== OWN)),
    headingOf,
  );
  const sections = commands.map(([path, command]) => {
    const help = command.createHelp();
    const groups = groupBy(
      help.visibleOptions(command).filter(({ long }) => long !== '--help'),
      headingOf,
    );
    const links = [...groups.keys()].filter((name) => name !== OWN).map((name) => `[${name}](#${name.toLowerCase()})`);
    const hasJson = groups.get(OWN)?.some(({ long }) => long === '--json');
    const also = [...links, ...(hasJson ? ['`--json`'] : [])];
    const own = groups.get(OWN)?.filter(({ long }) => long !== '--json') ?? [];
    const described = command.registeredArguments.filter((argument) => help.argumentDescription(argument));
    return [
      `### \`${`${path} ${command.usage().replace('[options]', '').trim()}`.trim()}\``,
      sentence(command.description()) + (also.length > 0 ? ` Takes ${also.join(', ')}.` : ''),
      listOf(help, own, described),
    ];
  });
  const help = commands[0][1].createHelp();
  const flags = [...shared].map(([name, options]) => [
    `### ${name}`,
    listOf(help, [...new Map(options.map((option) => [option.flags, option])).values()]),
  ]);
  return [
    '# Reference of commands',
    "Every command and flag, written from the command's own help. [Commands](commands.md) has the rules that they share.",
    '## Commands',
    ...sections.flat(),
    '## Shared flags',
    ...flags.flat(),
  ].join('\n\n');
}
