<!-- @component A button that opens the system's dialog for files. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    multiple?: boolean;
    take: (files: File[]) => void;
    children: Snippet;
  }

  const { label, multiple, take, children }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    take([...input.files!]);
    // The same file can then be chosen again.
    input.value = '';
  }
</script>

<button type="button" aria-label={label} onclick={() => input.click()}>{@render children()}</button>
<input bind:this={input} type="file" hidden {multiple} {onchange} />
