<!-- @component What a plan does besides tools. -->
<script lang="ts">
  import type { RefreshView } from '../app/api.ts';
  import Notice from '../ui/Notice.svelte';

  const { plan }: { plan: Pick<RefreshView, 'changes' | 'secrets' | 'warnings'> } = $props();
</script>

{#if plan.warnings.length + plan.secrets.length + plan.changes.length > 0}
  <div class="stack">
    {#each plan.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
    {#each plan.secrets as { secret, origin }, index (index)}
      <Notice kind="warning">The secret in {secret} will be sent to <strong>{origin}</strong>.</Notice>
    {/each}
    {#each plan.changes as change, index (index)}<Notice kind="info">{change}</Notice>{/each}
  </div>
{/if}
