<script lang="ts">
  import { on } from '../app/api.ts';
  import Blank from '../ui/Blank.svelte';
  import { importer } from './importer.svelte.ts';

  const { title, isDownload }: { title: string; isDownload: boolean } = $props();
  let stage = $derived(isDownload ? 'Downloading' : 'Opening');
  let seconds = $state(0);

  $effect(() => on('importProgress', (reached) => (stage = reached)));
  $effect(() => {
    const timer = setInterval(() => seconds++, 1000);
    return () => clearInterval(timer);
  });
</script>

<Blank kind="loading" title="Reading {title}" text={seconds > 1 ? `${stage} · ${seconds} s` : stage}>
  <button onclick={() => importer.discard()}>Cancel</button>
</Blank>
