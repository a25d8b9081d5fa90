<script lang="ts">
  import { Eye } from '@lucide/svelte';
  import ToolList from '../tools/ToolList.svelte';
  import Blank from '../ui/Blank.svelte';
  import Split from '../ui/Split.svelte';
  import DocumentSummary from './DocumentSummary.svelte';
  import OperationDetail from './OperationDetail.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const { list, preview } = $derived(unsaved);
  const reads = $derived(list.shown.filter((row) => row.risk === 'reads' && list.isSelectable(row)));
</script>

<Split name="list">
  {#snippet left()}
    {#if list.rows.length === 0}
      <Blank title="This document has no operations" text="There is nothing in it to make a tool of. Open another." />
    {:else}
      <ToolList {list} label="operations">
        {#snippet actions()}
          <button disabled={reads.length === 0} onclick={() => list.select(reads, true)}>
            <Eye />Select all reads{list.shown.length < list.rows.length ? ' shown' : ''}
          </button>
        {/snippet}
      </ToolList>
    {/if}
  {/snippet}
  {#snippet right()}
    {#if list.current}
      <OperationDetail row={list.current} close={() => (list.current = undefined)} />
    {:else}
      <DocumentSummary {preview} {list} />
    {/if}
  {/snippet}
</Split>
