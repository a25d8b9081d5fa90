<script lang="ts" generics="R extends Row">
  import { Search, X } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Failure, Row } from '../app/api.ts';
  import { isDialogOpen, isInText } from '../commands/keys.ts';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import { number } from '../ui/text.ts';
  import FilterChip from './FilterChip.svelte';
  import FilterMenu from './FilterMenu.svelte';
  import { MARK_TONES, type List } from './list.svelte.ts';
  import { countRisks, RISK_LOOKS } from './risk.ts';

  interface Props {
    list: List<R>;
    label: string;
    /** Called for the keys that lead from the search into the rows. */
    leave: () => void;
    actions?: Snippet;
    failure?: Failure;
  }

  const { list, label, leave, actions, failure }: Props = $props();
  let search: HTMLInputElement;

  // A chip stays while a search finds nothing for it, so that none moves under the pointer.
  const risks = $derived(countRisks(list.rows).map(([risk]) => risk));
  const marks = $derived.by(() => {
    const all = new Set(list.rows.map(list.columns.mark));
    // A mark that every row has would filter nothing.
    return [...new Set([...(all.size > 1 ? all : []), list.mark])];
  });
  const byRisk = $derived(new Map(countRisks(list.found)));
  const byMark = $derived(Map.groupBy(list.found, list.columns.mark));
  const selectable = $derived(list.columns.selectable ? list.shown.filter(list.columns.selectable) : []);
  const selected = $derived(list.selectedAmong(list.shown).length);

  $effect(() => {
    const idle = requestIdleCallback(() => list.prepareSearch());
    return () => cancelIdleCallback(idle);
  });

  provideCommands(() => [
    { id: 'find', label: `Search the ${label}`, menu: 'Edit', keys: 'CmdOrCtrl+F', run: () => search.select() },
    { id: 'clearFilter', label: `Show all ${label}`, menu: 'View', run: () => list.clearFilter() },
  ]);

  function searchOnSlash(event: KeyboardEvent): void {
    if (event.key !== '/' || isInText(event) || isDialogOpen()) return;
    event.preventDefault();
    search.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') list.search = '';
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    leave();
  }
</script>

<svelte:window onkeydown={searchOnSlash} />

<div class="bar stack">
  <div class="row">
    <label class="search row grow">
      <Search />
      <input
        bind:this={search}
        bind:value={list.search}
        aria-label="Search {label}"
        placeholder="Search {label}"
        {onkeydown}
      />
      <span class="end small">
        {#if list.shown.length < list.rows.length}{number(list.shown.length)} shown{:else}<kbd>/</kbd>{/if}
      </span>
    </label>
    {@render actions?.()}
  </div>
  <FailureNotice of={failure} />
  <div class="chips row wrap" role="group" aria-label="Filters">
    {#if list.hasSelectable}
      <input
        type="checkbox"
        aria-label="Select all that are shown"
        title="Select all that are shown"
        disabled={selectable.length === 0}
        indeterminate={selected > 0 && selected < selectable.length}
        bind:checked={() => selected > 0 && selected === selectable.length, (all) => list.select(selectable, all)}
      />
    {/if}
    {#each risks as risk (risk)}
      {const { Icon, tone } = $derived(RISK_LOOKS[risk])}
      {const pressed = $derived(list.risk === risk)}
      <FilterChip {tone} {pressed} onclick={() => (list.risk = pressed ? undefined : risk)}>
        <Icon />{risk} <span class="count">{number(byRisk.get(risk) ?? 0)}</span>
      </FilterChip>
    {/each}
    <FilterMenu label="Method" values={list.rows.map(({ method }) => method)} bind:value={list.method} />
    <FilterMenu label="Tag" values={list.rows.flatMap(({ tags }) => tags ?? [])} bind:value={list.tag} />
    {#if list.scope}
      <FilterChip tone="accent" pressed onclick={() => (list.scope = undefined)}>
        <span class="clip">{list.scope.label}</span><X />
      </FilterChip>
    {/if}
    <span class="marks row wrap">
      {#each marks.filter((mark) => mark !== undefined) as mark (mark)}
        {const pressed = $derived(list.mark === mark)}
        <FilterChip tone={MARK_TONES[mark]} {pressed} onclick={() => (list.mark = pressed ? undefined : mark)}>
          {mark} <span class="count">{number(byMark.get(mark)?.length ?? 0)}</span>
        </FilterChip>
      {/each}
    </span>
  </div>
</div>

<style>
  .bar {
    padding: 10px 12px 6px;
    border-bottom: 1px solid var(--line);
  }
  .search {
    position: relative;
    color: var(--muted);

    input {
      height: 28px;
      padding-inline: 30px 90px;
      color: var(--text);
    }
    > :global(svg) {
      position: absolute;
      left: 9px;
    }
    .end {
      position: absolute;
      right: 8px;
    }
  }
  .chips {
    gap: 2px;

    input {
      margin: 0 8px 0 4px;
    }
  }
  /* They go to the next line together. */
  .marks {
    gap: 2px;
    margin-left: auto;
  }
  .count {
    font-weight: 400;
  }
</style>
