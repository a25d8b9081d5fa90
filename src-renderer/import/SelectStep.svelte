<script lang="ts">
  import { Eye } from '@lucide/svelte';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import Blank from '../ui/Blank.svelte';
  import Split from '../ui/Split.svelte';
  import DocumentSummary from './DocumentSummary.svelte';
  import { importer } from './importer.svelte.ts';
  import OperationDetail from './OperationDetail.svelte';
  import OperationList from './OperationList.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const { list, preview } = $derived(unsaved);
  const reads = $derived(list.shown.filter((row) => row.risk === 'reads' && list.isSelectable(row)));
  const label = $derived(`Select all reads${list.shown.length < list.rows.length ? ' shown' : ''}`);

  provideCommands(() => [
    { id: 'selectReads', label, menu: 'Edit', keys: 'CmdOrCtrl+Shift+A', run: () => list.select(reads, true) },
    { id: 'selectNone', label: 'Clear the selection', menu: 'Edit', run: () => list.select(list.rows, false) },
  ]);
</script>

<Split name="list">
  {#snippet left()}
    {#if list.rows.length === 0}
      <Blank title="This document has no operations" text="There is nothing in it to make a tool of.">
        <button onclick={() => importer.chooseFile()}>Open another document</button>
      </Blank>
    {:else}
      <OperationList {unsaved} {list} label="operations">
        {#snippet actions()}
          <button disabled={reads.length === 0} onclick={() => list.select(reads, true)}><Eye />{label}</button>
        {/snippet}
      </OperationList>
    {/if}
  {/snippet}
  {#snippet right()}
    {#if list.current}
      <OperationDetail {unsaved} row={list.current} tab="Overview" close={() => (list.current = undefined)} />
    {:else}
      <DocumentSummary {preview} {list} />
    {/if}
  {/snippet}
</Split>
