<!-- @component Resources or tags against risks. A cell is as strong as its count is within its column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RISK_LOOKS, type Risk } from '../tools/risk.ts';
  import { number } from '../ui/text.ts';
  import type { Area } from './areas.ts';

  const AT_FIRST = 8;
  /** Keeps the page small. The list's search finds the rest. */
  const AT_MOST = 120;

  interface Props {
    risks: [Risk, number][];
    areas: Area[];
    pick: (area: string | undefined, risk?: Risk) => void;
    /** Shown below the grid. */
    children: Snippet;
  }

  const { risks, areas, pick, children }: Props = $props();
  let isOpen = $state(false);
  const shown = $derived(areas.slice(0, isOpen ? AT_MOST : AT_FIRST));

  /** In percent of the risk's colour. Reads stay pale, so that the eye goes to what can do harm. */
  function strengthOf(area: Area, risk: Risk): number {
    const share = area[risk] / Math.max(...shown.map((each) => each[risk]));
    return 12 + (risk === 'reads' ? 14 : risk === 'changes' ? 24 : 36) * share;
  }
</script>

<table>
  <thead>
    <tr>
      <td></td>
      {#each risks as [risk, count] (risk)}
        {const { Icon, tone } = $derived(RISK_LOOKS[risk])}
        <th scope="col" data-tone={tone} style:width="min(62px, {60 / risks.length}cqw)">
          <button class="quiet" title="Show all that {risk}" onclick={() => pick(undefined, risk)}>
            <span class="total"><Icon />{number(count)}</span><span class="word clip">{risk}</span>
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as area (area.name)}
      <tr>
        <th scope="row">
          <button class="quiet" title={area.name} onclick={() => pick(area.name)}>
            <span class="clip">{area.name}</span>
          </button>
        </th>
        {#each risks as [risk] (risk)}
          <td data-tone={RISK_LOOKS[risk].tone}>
            {#if area[risk] > 0}
              <button
                aria-label="{area.name}, {risk}: {area[risk]}"
                style:--strength="{strengthOf(area, risk)}%"
                onclick={() => pick(area.name, risk)}
              >
                {number(area[risk])}
              </button>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<div class="row wrap">
  {@render children()}
  <span class="grow"></span>
  {#if areas.length > AT_FIRST}
    <button class="quiet small" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {isOpen ? 'Show fewer' : `${number(areas.length - AT_FIRST)} more`}
    </button>
  {/if}
</div>
{#if isOpen && areas.length > AT_MOST}
  <p class="small muted">These are the first {AT_MOST} of {number(areas.length)}. Search the list for the others.</p>
{/if}

<style>
  table {
    width: calc(100% + 4px);
    margin: 0 -2px;
    border-spacing: 2px;
    table-layout: fixed;

    button {
      display: flex;
      justify-content: center;
      width: 100%;
      height: 24px;
      padding: 0;
      border: none;
      border-radius: 4px;
      font-size: 12px;
    }
  }
  th,
  td {
    padding: 0;
  }
  thead button {
    flex-direction: column;
    gap: 0;
    height: 40px;
    font-size: 11px;
    font-weight: 400;
    line-height: 1.3;
  }
  .word {
    max-width: 100%;
  }
  .total {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--tone);
    font-size: 12.5px;
    font-weight: 600;

    :global(svg.lucide) {
      width: 12px;
      height: 12px;
    }
  }
  tbody th button {
    justify-content: start;
    color: var(--text);
    font-weight: 400;
  }
  tbody td {
    border-radius: 4px;
    background: var(--hover);

    button {
      background-color: color-mix(in srgb, var(--fill) var(--strength), var(--page));
      font-variant-numeric: tabular-nums;
    }
  }
</style>
