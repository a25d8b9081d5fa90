// Shell completion. The scripts only ask this program, so they stay right when it gains a command.
import type { Command, Option } from 'commander';

export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** Where the program offers nothing, each falls back to file names. */
export const SCRIPTS: Record<Shell, string> = {
  bash: `_toolrack() {
  local IFS=$'\\n'
  COMPREPLY=($(toolrack __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _toolrack toolrack`,
  zsh: `_toolrack() {
  local -a found
  found=(\${(f)"$(toolrack __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _toolrack toolrack`,
  fish: `function __toolrack
  set -l word (commandline -ct)
  toolrack __complete -- (commandline -opc)[2..] "$word" 2>/dev/null; or __fish_complete_path "$word"
end
complete -c toolrack -f -a '(__toolrack)'`,
};

export type Kind = 'group' | 'agent' | 'tool';

/** What can stand in place of the last of `words`. `namesOf` gives the names in the library. */
export function completionsOf(program: Command, words: string[], namesOf: (kind: Kind) => string[]): string[] {
  const typed = words.at(-1) ?? '';
  let command = program;
  let awaited: Option | undefined;
  let position = 0;
  // Bash makes three words of `--flag=value`.
  for (const word of words.slice(0, -1).filter((each) => each !== '=')) {
    const inner = position === 0 && command.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
    if (awaited) awaited = undefined;
    else if (/^-./.test(word))
      awaited = command.options.find((each) => each.required && [each.long, each.short].includes(word));
    else if (inner) command = inner;
    else position++;
  }

  const help = command.createHelp();
  const argument = command.registeredArguments.find(
    ({ variadic }, index) => index === position || (variadic && index < position),
  );
  const stored = (label: string): string[] => {
    const kind = kindOf(command, label);
    return kind ? namesOf(kind) : [];
  };
  let offered: string[];
  if (awaited) offered = awaited.argChoices ?? stored(awaited.long!);
  else if (typed.startsWith('-')) offered = help.visibleOptions(command).flatMap(({ long }) => long ?? []);
  else if (argument) offered = argument.argChoices ?? stored(argument.name());
  else offered = position === 0 ? help.visibleCommands(command).map((each) => each.name()) : [];
  return offered.filter((word) => word.startsWith(typed));
}

/** What an argument or a flag names, where that is something in the library. */
function kindOf(command: Command, label: string): Kind | undefined {
  if (/^(--group|--grant|group|group\[\/tool\])$/.test(label)) return 'group';
  if (label === '--agent') return 'agent';
  if (/^(tools?|group\/tool)$/.test(label)) return 'tool';
  if (!/^names?$/.test(label) || command.name() === 'add') return undefined;
  const kinds: Record<string, Kind> = { groups: 'group', agents: 'agent', tools: 'tool' };
  return kinds[command.parent?.name() ?? ''];
}
