<!-- @component Narrows a list to one of `values`. It is not shown where there is nothing to choose between. -->
<script lang="ts">
  import { ChevronDown } from '@lucide/svelte';
  import { number } from '../ui/text.ts';

  /** Some documents have thousands of tags. The search finds the others. */
  const MOST = 300;

  let { label, values, value = $bindable() }: { label: string; values: string[]; value: string | undefined } = $props();

  const options = $derived(
    [...Map.groupBy(values, (each) => each)]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
</script>

{#if options.length > 1 || value}
  <div class={['row small', { active: value }]} data-tone="accent">
    <span class="clip" aria-hidden="true">{value ?? label}</span><ChevronDown />
    <select aria-label={label} bind:value={() => value ?? '', (chosen) => (value = chosen || undefined)}>
      <option value="">Any {label.toLowerCase()}</option>
      {#each options as [option, all] (option)}<option value={option}>{option} ({number(all.length)})</option>{/each}
    </select>
  </div>
{/if}

<style>
  div {
    position: relative;
    gap: 2px;
    max-width: 160px;
    height: 24px;
    padding: 0 4px 0 8px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;

    &:hover {
      background: var(--hover);
    }
    &.active {
      background: var(--wash);
      color: var(--tone);
    }
    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }
  /* The system's own menu, under a label that is as wide as its text. */
  select {
    position: absolute;
    inset: 0;
    height: 100%;
    color: var(--text);
    opacity: 0;
  }
</style>
