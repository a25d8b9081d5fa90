<script lang="ts">
  import Blank from '../ui/Blank.svelte';
  import { importer, type ImportState } from './importer.svelte.ts';
  import Steps from './Steps.svelte';

  const { state }: { state: ImportState } = $props();
</script>

{#if state.status === 'reading'}
  <Blank kind="loading" title="Reading {state.title}">
    <button onclick={() => importer.discard()}>Cancel</button>
  </Blank>
{:else if state.status === 'failed'}
  <Blank kind="failed" title="{state.title} could not be opened" text={state.message}>
    <button class="primary" onclick={() => importer.chooseFile()}>Open another document</button>
    <button onclick={state.retry}>Try again</button>
    <button class="quiet" onclick={() => importer.discard()}>Close</button>
  </Blank>
{:else}
  <Steps unsaved={state.unsaved} />
{/if}
