<script lang="ts">
  import { MessageCircleWarning, PenLine } from '@lucide/svelte';
  import type { ComponentProps } from 'svelte';
  import type { GroupToolRow } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import ToolList from '../tools/ToolList.svelte';
  import { number, plural } from '../ui/text.ts';
  import { addressOf, changeStates } from './lifecycle.ts';
  import { startDrag } from './moving.ts';
  import SelectionBar from './SelectionBar.svelte';

  const { list, from, costs }: ComponentProps<typeof SelectionBar> = $props();
  const publishing = new Task();
  const drafts = $derived((list.selected.length > 0 ? list.selected : list.shown).filter(({ draft }) => draft));

  function drag(row: GroupToolRow, event: DragEvent): void {
    startDrag({ rows: list.isSelected(row) ? list.selected : [row], from }, event);
  }
</script>

<div class="tools">
  <ToolList {list} label="tools" failure={publishing.failure} {drag}>
    {#snippet actions()}
      {#if drafts.length > 0}
        <button
          class="primary"
          disabled={publishing.busy}
          onclick={() => publishing.run(() => changeStates('publish', drafts))}
        >
          Publish {plural(drafts.length, 'draft')}
        </button>
      {/if}
    {/snippet}
    {#snippet extra(row)}
      {const tokens = $derived(costs?.each[addressOf(row)])}
      {#if row.draft && row.state !== 'draft'}<span class="tag" data-tone="accent">+ draft</span>{/if}
      {#if row.vague}
        <span class="sign vague" role="img" aria-label="{row.vague} description" title="Its description is {row.vague}">
          <MessageCircleWarning />
        </span>
      {/if}
      {#if row.edited}<span class="sign" role="img" aria-label="edited" title="Edited"><PenLine /></span>{/if}
      {#if tokens}<span class="tokens small muted" title="Tokens">{number(tokens)}</span>{/if}
    {/snippet}
  </ToolList>
  <SelectionBar {list} {from} {costs} />
</div>

<style>
  .tools {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .sign {
    display: flex;
    color: var(--accent);
  }
  .vague {
    color: var(--amber);
  }
  .tokens {
    flex: none;
    min-width: 3ch;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
