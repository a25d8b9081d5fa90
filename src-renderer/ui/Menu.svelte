<!-- @component A button that opens a list of commands. -->
<script lang="ts">
  import { ChevronsUpDown, Ellipsis, type LucideIcon } from '@lucide/svelte';
  import { DropdownMenu } from 'bits-ui';
  import { keysText } from '../commands/keys.ts';
  import { isEnabled, type Command } from '../commands/registry.svelte.ts';

  interface Props {
    label: string;
    /** Shown in place of an icon. */
    text?: string;
    Icon?: LucideIcon;
    commands: Command[];
  }

  const { label, text, Icon = Ellipsis, commands }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={text ? '' : 'quiet icon'} aria-label={label} title={label}>
    {#if text}{text}<ChevronsUpDown />{:else}<Icon />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="menu" align="end" sideOffset={4} collisionPadding={8} preventScroll={false}>
      {#each commands as command (command.id)}
        <DropdownMenu.Item class="row" disabled={!isEnabled(command)} onSelect={() => command.run()}>
          <span class="grow">{command.label}</span>
          {#if command.keys}<kbd aria-hidden="true">{keysText(command.keys)}</kbd>{/if}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: 2;
      min-width: 210px;
      padding: 4px;
      border: 1px solid var(--line-strong);
      border-radius: 8px;
      outline: none;
      background: var(--raised);
      box-shadow: 0 8px 24px #00000026;

      > div {
        gap: 20px;
        height: 28px;
        padding: 0 8px;
        border-radius: 5px;
      }
      [data-highlighted] {
        background: var(--pressed);
      }
      [data-disabled] {
        opacity: 0.5;
      }
    }
  }
</style>
