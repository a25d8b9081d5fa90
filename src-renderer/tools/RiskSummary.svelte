<script lang="ts">
  import type { Row } from '../app/api.ts';
  import { number } from '../ui/text.ts';
  import { countRisks, RISK_LOOKS } from './risk.ts';
  import RiskBadge from './RiskBadge.svelte';

  const { rows }: { rows: Row[] } = $props();
</script>

<dl>
  {#each countRisks(rows) as [risk, count] (risk)}
    <dt><RiskBadge {risk} /></dt>
    <dd class="row" data-tone={RISK_LOOKS[risk].tone}>
      <span class="track grow"><span style:width="{(100 * count) / rows.length}%"></span></span>
      <span class="count">{number(count)}</span>
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 6px 12px;
  }
  dt {
    display: flex;
  }
  .track {
    display: flex;
    height: 4px;
    border-radius: 2px;
    background: var(--pressed);

    span {
      min-width: 4px;
      border-radius: inherit;
      background: var(--fill);
    }
  }
  .count {
    min-width: 6ch;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
