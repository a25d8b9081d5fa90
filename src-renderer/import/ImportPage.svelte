<script lang="ts">
  import Blank from '../ui/Blank.svelte';
  import { importer, type ImportState } from './importer.svelte.ts';
  import Reading from './Reading.svelte';
  import { fitsAField } from './source.ts';
  import Steps from './Steps.svelte';

  const { state }: { state: ImportState } = $props();
  const { source } = $derived(state);
</script>

{#if state.status === 'reading'}
  {#key state}<Reading title={state.title} isDownload={source?.kind === 'url'} />{/key}
{:else if state.status === 'failed'}
  <Blank
    kind="failed"
    title="{source?.kind === 'url' ? 'The URL' : state.title} could not be opened"
    text={state.message}
  >
    {#if source?.kind === 'url' || (source?.kind === 'text' && fitsAField(source.text))}
      <button class="primary" onclick={() => (importer.typing = source)}>
        {source.kind === 'url' ? 'Change the URL' : 'Change the text'}
      </button>
    {:else}
      <button class="primary" onclick={() => importer.chooseFile()}>Open another document</button>
    {/if}
    {#if source?.kind !== 'text'}<button onclick={state.retry}>Try again</button>{/if}
    <button class="quiet" onclick={() => importer.discard()}>Close</button>
  </Blank>
{:else}
  <Steps unsaved={state.unsaved} />
{/if}
