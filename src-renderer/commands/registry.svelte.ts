import { SvelteSet } from 'svelte/reactivity';
import type { MenuEntry } from '../app/api.ts';

/** Something that a person can ask for by name. The menus, the shortcuts and the palette all come from these. */
export interface Command extends Omit<MenuEntry, 'enabled'> {
  run(): unknown;
  /** True unless given. */
  enabled?: boolean;
  /** What the palette shows beside the label, such as "group". */
  hint?: string;
  /** A text field keeps these keys for itself, as it does those of undo. */
  yieldsToText?: boolean;
}

const providers = new SvelteSet<() => Command[]>();

/** Offers commands for as long as the calling component is shown. `provide` runs again when what it reads changes. */
export function provideCommands(provide: () => Command[]): void {
  $effect(() => {
    providers.add(provide);
    return () => providers.delete(provide);
  });
}

/** Of two commands with one id, the one that was offered later counts. */
export function allCommands(): Command[] {
  const commands = [...providers].flatMap((provide) => provide());
  return Object.values(Object.fromEntries(commands.map((command) => [command.id, command])));
}

export function isEnabled({ enabled = true }: Command): boolean {
  return enabled;
}

export function runCommand(id: string): void {
  const command = allCommands().find((candidate) => candidate.id === id);
  if (command && isEnabled(command)) command.run();
}
