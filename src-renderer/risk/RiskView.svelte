<!-- @component What some tools could read, change and destroy. A click narrows `list` to the tools behind a number. -->
<script lang="ts" generics="R extends Row">
  import type { Row } from '../app/api.ts';
  import type { List } from '../tools/list.svelte.ts';
  import { countRisks, RISK_LOOKS, type Risk } from '../tools/risk.ts';
  import Segments from '../ui/Segments.svelte';
  import { areasOf, countAreas, GROUPINGS, type Grouping } from './areas.ts';
  import RiskGrid from './RiskGrid.svelte';
  import Traits from './Traits.svelte';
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

  function pick(label: string | undefined, picked: R[], risk?: Risk): void {
    if (label || rows.length < list.rows.length) list.narrowTo(label ?? subject.toLowerCase(), picked);
    else list.clearFilter();
    list.risk = risk;
    onpick?.();
  }

  function pickArea(name: string | undefined, risk?: Risk): void {
    pick(name, name === undefined ? rows : rows.filter((row) => areasOf(row, grouping).includes(name)), risk);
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
    <Traits {rows} {pick} />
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
</style>
