<!-- @component What some tools could read, change and destroy. A click narrows `list` to the tools behind a number. -->
<script lang="ts" generics="R extends Row">
  import { Globe, Repeat } from '@lucide/svelte';
  import type { Row } from '../app/api.ts';
  import type { List } from '../tools/list.svelte.ts';
  import { countRisks, RISK_LOOKS, type Risk } from '../tools/risk.ts';
  import Segments from '../ui/Segments.svelte';
  import { number } from '../ui/text.ts';
  import { areasOf, countAreas, GROUPINGS, type Grouping } from './areas.ts';
  import RiskGrid from './RiskGrid.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    list: List<R>;
    /** The rows that count, where that is not all of the list's. */
    rows?: R[];
    /** Starts the sentence, as in "This agent". */
    subject: string;
    /** Called after a click, for a page that shows the list elsewhere. */
    onpick?: () => void;
  }

  const { list, rows = list.rows, subject, onpick }: Props = $props();
  let grouping = $state<Grouping>('By resource');

  const risks = $derived(countRisks(rows));
  const resources = $derived(countAreas(rows, 'By resource'));
  const areas = $derived(grouping === 'By resource' ? resources : countAreas(rows, grouping));
  const hasTags = $derived(rows.some(({ tags }) => tags?.length));

  const TRAITS = [
    { Icon: Repeat, label: 'safe to repeat', fits: (row: Row) => row.safeToRepeat === true },
    { Icon: Repeat, label: 'not safe to repeat', fits: (row: Row) => row.safeToRepeat === false },
    { Icon: Globe, label: 'reaches outside', fits: (row: Row) => row.reachesOutside === true },
  ];

  function pick(label: string | undefined, fits: (row: R) => boolean, risk?: Risk): void {
    list.clearFilter();
    list.risk = risk;
    // By key, as the rows are replaced when a tool is edited.
    const keys = new Set(rows.filter(fits).map((row) => list.columns.key(row)));
    if (label || rows.length < list.rows.length) {
      list.scope = { label: label ?? subject.toLowerCase(), fits: (row) => keys.has(list.columns.key(row)) };
    }
    onpick?.();
  }

  function pickArea(name: string | undefined, risk?: Risk): void {
    pick(name, (row) => name === undefined || areasOf(row, grouping).includes(name), risk);
  }
</script>

<section class="stack" aria-label="Risk">
  <Verdict {subject} {resources} />
  {#if rows.length > 0}
    <div class="bar" aria-hidden="true">
      {#each risks as [risk, count] (risk)}<span data-tone={RISK_LOOKS[risk].tone} style:flex-grow={count}
        ></span>{/each}
    </div>
    <RiskGrid {risks} {areas} pick={pickArea}>
      {#if hasTags}<Segments label="Group the risk" options={GROUPINGS} bind:value={grouping} />{/if}
    </RiskGrid>
    <div class="traits row wrap">
      {#each TRAITS as { Icon, label, fits } (label)}
        {const count = $derived(rows.filter(fits).length)}
        {#if count > 0}
          <button class="quiet small" onclick={() => pick(label, fits)}><Icon />{label} <b>{number(count)}</b></button>
        {/if}
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    container-type: inline-size;
  }
  .bar {
    display: flex;
    gap: 2px;
    margin: 4px 0;

    span {
      min-width: 6px;
      height: 6px;
      border-radius: 3px;
      background: var(--fill);
    }
  }
  .traits {
    gap: 0;
    margin-left: -6px;

    button {
      height: 24px;
      padding: 0 6px;
      font-weight: 400;
    }
    b {
      color: var(--text);
      font-weight: 500;
    }
  }
</style>
