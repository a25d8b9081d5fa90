<!-- @component Opens a file that is dropped anywhere on the window. -->
<script lang="ts">
  import { pathOf } from '../app/api.ts';
  import { isDialogOpen } from '../commands/keys.ts';
  import { importer } from '../import/importer.svelte.ts';

  /** Entering a child comes before leaving its parent, so only a count tells when the window is left. */
  let depth = $state(0);

  function count(event: DragEvent, step: number): void {
    if (event.dataTransfer?.types.includes('Files') && !isDialogOpen()) depth = Math.max(0, depth + step);
  }

  function ondrop(event: DragEvent): void {
    depth = 0;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const path = pathOf(file);
    if (path && !isDialogOpen()) importer.open({ kind: 'file', path });
  }
</script>

<svelte:window
  ondragenter={(event) => count(event, 1)}
  ondragleave={(event) => count(event, -1)}
  ondragover={(event) => depth > 0 && event.preventDefault()}
  {ondrop}
/>

{#if depth > 0}<div><h2>Drop the document to open it</h2></div>{/if}

<style>
  div {
    position: fixed;
    inset: 8px;
    z-index: 3;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 10px;
    background: color-mix(in srgb, var(--page) 92%, transparent);
    color: var(--accent);
    pointer-events: none;
  }
</style>
