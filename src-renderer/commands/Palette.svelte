<script lang="ts">
  import { Search } from '@lucide/svelte';
  import { Command as List, Dialog } from 'bits-ui';
  import { tick } from 'svelte';
  import { keysText } from './keys.ts';
  import { allCommands, isEnabled, type Command } from './registry.svelte.ts';

  const { close }: { close: () => void } = $props();
  let search = $state('');

  const found = $derived.by(() => {
    const words = search.toLowerCase().match(/\S+/g) ?? [];
    return allCommands().filter((command) => {
      const text = `${command.label} ${command.hint ?? ''}`.toLowerCase();
      return command.id !== 'palette' && isEnabled(command) && words.every((word) => text.includes(word));
    });
  });

  async function choose(command: Command): Promise<void> {
    close();
    // Closing gives the focus back, and the command may want to move it.
    await tick();
    setTimeout(command.run);
  }
</script>

<Dialog.Root bind:open={() => true, close}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-overlay" />
    <Dialog.Content class="dialog palette" aria-label="Commands" preventScroll={false}>
      <List.Root label="Search commands" shouldFilter={false} loop vimBindings={false}>
        <div class="search row">
          <Search />
          <List.Input bind:value={search} placeholder="Type a command, a group or an agent" />
        </div>
        <List.List class="found" aria-label="Commands">
          <List.Viewport>
            {#each found as command (command.id)}
              <List.Item class="row" value={command.id} onSelect={() => choose(command)}>
                <span class="clip">{command.label}</span>
                <span class="muted small grow">{command.hint}</span>
                {#if command.keys}<kbd>{keysText(command.keys)}</kbd>{/if}
              </List.Item>
            {/each}
          </List.Viewport>
        </List.List>
        {#if found.length === 0}<p class="muted">No command matches. Try fewer words.</p>{/if}
      </List.Root>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog.palette) {
    top: 14vh;
    width: 560px;
    padding: 0;

    :global(.found) {
      max-height: 52vh;
      padding: 6px;
      overflow-y: auto;
    }
    :global([role='option']) {
      height: 34px;
      padding: 0 10px;
      border-radius: var(--radius);
    }
    :global([data-selected]) {
      background: var(--pressed);
    }
  }
  .search {
    padding-left: 16px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);

    :global(input[role]) {
      height: 46px;
      padding: 0 2px;
      border: none;
      outline: none;
      background: none;
      color: var(--text);
      font-size: 14px;
    }
  }
  p {
    padding: 4px 16px 16px;
  }
</style>
