<!-- @component A pane with tabs. The content of each is a sheet of its own. -->
<script lang="ts" generics="T extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly T[];
    tab: T;
    children: Snippet;
  }

  let { label, tabs, tab = $bindable(), children }: Props = $props();
</script>

<Tabs.Root class="panel" bind:value={() => tab, (chosen) => (tab = chosen as T)}>
  <Tabs.List aria-label={label}>
    {#each tabs as each (each)}<Tabs.Trigger value={each}>{each}</Tabs.Trigger>{/each}
  </Tabs.List>
  {#each tabs as each (each)}
    <Tabs.Content value={each}>
      {#if each === tab}{@render children()}{/if}
    </Tabs.Content>
  {/each}
</Tabs.Root>

<style>
  :global {
    .panel {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      height: 100%;

      > [role='tablist'] {
        display: flex;
        gap: 16px;
        padding: 0 16px;
        box-shadow: inset 0 -1px var(--line);
      }
      > [role='tabpanel'] {
        outline-offset: -2px;
      }
      [role='tab'] {
        height: 38px;
        padding: 0;
        border: none;
        border-radius: 0;
        outline-offset: -2px;
        background: none;
        color: var(--muted);

        &:hover:enabled {
          background: none;
          color: var(--text);
        }
        &[aria-selected='true'] {
          box-shadow: inset 0 -2px var(--accent);
          color: var(--text);
        }
      }
    }
  }
</style>
