<!-- @component Fields that few people need, behind a line that opens them. -->
<script lang="ts">
  import { ChevronRight } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  /** It opens by itself once it `matters`, as when it holds a value. Only a person closes it. */
  const { label, matters, children }: { label: string; matters: boolean; children: Snippet } = $props();
  let open = $state(false);

  $effect.pre(() => {
    if (matters) open = true;
  });
</script>

<details bind:open>
  <summary class="row"><ChevronRight />{label}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    gap: 4px;
    width: fit-content;
    margin-left: -3px;
    border-radius: 4px;
    font-weight: 500;
    user-select: none;

    > :global(svg) {
      color: var(--muted);
    }
  }
  [open] > summary > :global(svg) {
    rotate: 90deg;
  }
  /* A fault must not stay out of sight. */
  details:has(:global([aria-invalid='true']))::details-content {
    content-visibility: visible;
  }
  div {
    gap: 14px;
    margin-top: 12px;
  }
</style>
