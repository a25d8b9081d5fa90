<script lang="ts">
  import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  const KINDS = {
    info: { Icon: Info, tone: 'accent' },
    success: { Icon: CircleCheck, tone: 'green' },
    warning: { Icon: TriangleAlert, tone: 'amber' },
    failure: { Icon: CircleAlert, tone: 'red' },
  };

  const { kind, children }: { kind: keyof typeof KINDS; children: Snippet } = $props();
  const { Icon, tone } = $derived(KINDS[kind]);
</script>

<div class="notice" data-tone={tone} role={kind === 'failure' ? 'alert' : 'note'}>
  <Icon />
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--wash);
    font-size: 12.5px;
    overflow-wrap: anywhere;
    text-wrap: pretty;

    > :global(svg) {
      margin-top: 2px;
      color: var(--tone);
    }
  }
</style>
