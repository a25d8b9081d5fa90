<!-- @component Fields side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { widths = '1fr 1fr', children }: { widths?: string; children: Snippet } = $props();
</script>

<div style:grid-template-columns={widths}>{@render children()}</div>

<style>
  div {
    display: grid;
    align-items: start;
    gap: 14px 12px;

    > :global(*) {
      min-width: 0;
    }
  }
</style>
