<script lang="ts">
  import { FileCode, Link } from '@lucide/svelte';
  import { importer } from '../import/importer.svelte.ts';
  import { isUrl, sourceAt } from '../import/source.ts';
  import { recent } from './recent.svelte.ts';
</script>

<section aria-labelledby="recent">
  <div class="heading row">
    <h2 id="recent" class="muted small grow">Recent</h2>
    <button class="quiet small" aria-label="Clear the recent documents" onclick={() => recent.set([])}>Clear</button>
  </div>
  {#each recent.locations as location (location)}
    {const [, folder, name] = $derived(/^(.*?)[\\/]?([^\\/]*)$/s.exec(location)!)}
    <button class="entry quiet" title={location} onclick={() => importer.open(sourceAt(location))}>
      {#if isUrl(location)}<Link />{:else}<FileCode />{/if}
      <span class="name clip">{name}</span>
      <span class="small clip grow">{folder}</span>
    </button>
  {/each}
</section>

<style>
  section {
    width: 560px;
    max-width: 100%;
  }
  .heading {
    margin-bottom: 4px;
    padding-left: 10px;
    border-bottom: 1px solid var(--line);
  }
  .entry {
    display: flex;
    gap: 8px;
    width: 100%;
    height: 30px;
    font-weight: 400;
    text-align: left;
  }
  .name {
    color: var(--text);
  }
</style>
