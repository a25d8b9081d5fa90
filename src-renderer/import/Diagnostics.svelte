<script lang="ts">
  import { ask, type Preview } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { number } from '../ui/text.ts';
  import Excerpt from './Excerpt.svelte';

  /** A broken document can have thousands. */
  const AT_A_TIME = 20;

  interface Props {
    title: string;
    diagnostics: Preview['diagnostics'];
    kind?: 'info' | 'warning';
  }

  const { title, diagnostics, kind = 'warning' }: Props = $props();
  let most = $state(AT_A_TIME);
  // Finding a place reads the whole text again, so a mere note waits to be asked.
  let isLocated = $derived(kind === 'warning');
  const shown = $derived(diagnostics.slice(0, most));
  const pointers = $derived(isLocated ? shown.map(({ pointer }) => pointer) : []);
  const places = new Query(async () => (pointers.length > 0 ? ask('import.places', pointers) : []));
</script>

{#if diagnostics.length > 0}
  <div class="stack">
    <h3>{title}</h3>
    {#each shown as { message, pointer }, index (index)}
      {const place = $derived(places.value?.[index])}
      <Notice {kind}>{message}</Notice>
      {#if isLocated}<Excerpt {pointer} {place} />{/if}
    {/each}
    <div class="row" hidden={isLocated && most >= diagnostics.length}>
      {#if !isLocated}<button class="small" onclick={() => (isLocated = true)}>Show in the source</button>{/if}
      {#if most < diagnostics.length}
        <button class="small" onclick={() => (most += AT_A_TIME)}>
          Show more ({number(diagnostics.length - most)} left)
        </button>
      {/if}
    </div>
  </div>
{/if}

<style>
  [hidden] {
    display: none;
  }
</style>
