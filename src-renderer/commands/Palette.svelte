<script lang="ts">
  import { Search } from '@lucide/svelte';
  import { Dialog } from 'bits-ui';
  import { tick } from 'svelte';
  import { wordsOf } from '../tools/search.ts';
  import { keysText } from './keys.ts';
  import { allCommands, isEnabled, type Command } from './registry.svelte.ts';

  const { close }: { close: () => void } = $props();
  const id = $props.id();
  let search = $state('');

  const found = $derived.by(() => {
    const words = wordsOf(search);
    const matching = allCommands().filter((command) => {
      const text = `${command.label} ${command.hint ?? ''}`.toLowerCase();
      return command.id !== 'palette' && isEnabled(command) && words.every((word) => text.includes(word));
    });
    return matching.sort((a, b) => Number(a.id === 'quit') - Number(b.id === 'quit'));
  });

  // Back to the first whenever others are found.
  let position = $derived(found.length > 0 ? 0 : -1);

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1, Enter: 0 }[event.key];
    if (step === undefined || found.length === 0) return;
    event.preventDefault();
    if (event.key === 'Enter') void choose(found[position]!);
    else position = (position + step) % found.length;
  }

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
      <div class="search row">
        <Search />
        <input
          role="combobox"
          aria-label="Search commands"
          aria-controls={id}
          aria-expanded={found.length > 0}
          aria-activedescendant={position < 0 ? undefined : `${id}-${position}`}
          placeholder="Type a command, a group or an agent"
          bind:value={search}
          {onkeydown}
        />
      </div>
      <div {id} class="found" role="listbox" aria-label="Commands" hidden={found.length === 0}>
        {#each found as command, index (command.id)}
          <button
            id="{id}-{index}"
            class="quiet"
            role="option"
            tabindex="-1"
            aria-selected={index === position}
            onpointermove={() => (position = index)}
            onclick={() => choose(command)}
            {@attach (option) => void (index === position && option.scrollIntoView({ block: 'nearest' }))}
          >
            <span class="label clip">{command.label}</span>
            <span class="small grow">{command.hint}</span>
            {#if command.keys}<kbd>{keysText(command.keys)}</kbd>{/if}
          </button>
        {/each}
      </div>
      {#if found.length === 0}<p class="muted">No command matches. Try fewer words.</p>{/if}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog.palette) {
    top: 14vh;
    width: 560px;
    padding: 0;
  }
  .found {
    max-height: 52vh;
    padding: 6px;
    overflow-y: auto;
  }
  button {
    display: flex;
    width: 100%;
    height: 34px;
    font-weight: 400;
    text-align: left;

    &[aria-selected='true'] {
      background-color: var(--pressed);
    }
  }
  .label {
    color: var(--text);
  }
  .search {
    padding-left: 16px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);

    input[role] {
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
    padding: 16px;
  }
</style>
