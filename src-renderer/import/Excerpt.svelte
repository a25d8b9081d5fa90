<!-- @component A place in the document, with the lines around it once they are known. -->
<script lang="ts">
  import type { Result } from '../app/api.ts';

  const { pointer, place }: { pointer: string; place: Result<'import.places'>[number] | undefined } = $props();
  const indent = $derived(
    Math.min(...(place?.lines ?? []).filter((line) => line.trim()).map((line) => line.search(/\S/))),
  );
</script>

<figure class="mono" aria-label="Source">
  <figcaption class="muted">
    {#if place}<strong>Line {place.line}, column {place.column}</strong>{/if}
    {pointer}
  </figcaption>
  {#each place?.lines ?? [] as line, index (index)}
    {const number = $derived(place!.firstLine + index)}
    <div class={{ here: number === place!.line }} data-tone="amber">
      <span class="muted">{number}</span><span class="text">{line.slice(indent)}</span>
    </div>
  {/each}
</figure>

<style>
  figure {
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--side);
    font-size: 11px;
  }
  figcaption {
    padding: 0 10px 2px;
  }
  strong {
    display: block;
    color: var(--text);
    font-family: var(--sans);
  }
  div {
    display: flex;
    gap: 10px;
    padding: 0 10px;
  }
  .here {
    background: var(--wash);
  }
  span.muted {
    flex: none;
    min-width: 2ch;
    text-align: right;
  }
  .text {
    white-space: pre-wrap;
  }
</style>
