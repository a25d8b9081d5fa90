<!-- @component Feeds the registry's commands to the native menu, the keyboard and the palette. -->
<script lang="ts">
  import { ask, on, type MenuEntry } from '../app/api.ts';
  import { isDialogOpen, isInText, isPressed } from './keys.ts';
  import Palette from './Palette.svelte';
  import { allCommands, isEnabled, provideCommands, runCommand } from './registry.svelte.ts';

  let isOpen = $state(false);

  provideCommands(() => [
    { id: 'palette', label: 'Show all commands', menu: 'View', keys: 'CmdOrCtrl+K', run: () => (isOpen = true) },
  ]);

  // As text, so that the menu is rebuilt only when it differs.
  const menuText = $derived(
    JSON.stringify(
      allCommands().flatMap(({ id, label, menu, keys, enabled = true, yieldsToText }): MenuEntry[] =>
        // On macOS a menu takes the keys that the page leaves alone, so a text field would lose them.
        menu ? [{ id, label, menu, keys: yieldsToText ? undefined : keys, enabled }] : [],
      ),
    ),
  );
  $effect(() => void ask('app.setMenu', JSON.parse(menuText) as MenuEntry[]));

  /** What is behind a dialog must not change under it. */
  function run(id: string): void {
    if (id === 'quit' || !isDialogOpen()) runCommand(id);
  }
  $effect(() => on('command', run));

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const command = allCommands().find((each) => each.keys && isEnabled(each) && isPressed(each.keys, event));
    if (!command || (command.yieldsToText && isInText(event))) return;
    event.preventDefault();
    run(command.id);
  }
</script>

<svelte:window {onkeydown} />

{#if isOpen}<Palette close={() => (isOpen = false)} />{/if}
