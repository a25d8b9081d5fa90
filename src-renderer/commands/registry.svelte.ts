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

/** Those of the page in view come first, and take the place of any other with the same id. */
export function allCommands(): Command[] {
  const commands = [...providers].reverse().flatMap((provide) => provide());
  return commands.filter(({ id }, index) => commands.findIndex((other) => other.id === id) === index);
}

export function isEnabled({ enabled = true }: Command): boolean {
  return enabled;
}

export function runCommand(id: string): void {
  const command = allCommands().find((candidate) => candidate.id === id);
  if (command && isEnabled(command)) command.run();
}
