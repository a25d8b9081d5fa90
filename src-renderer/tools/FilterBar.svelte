<script lang="ts" generics="R extends Row">
  import { Search, X } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Failure, Row } from '../app/api.ts';
  import { isInText } from '../commands/keys.ts';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import { number } from '../ui/text.ts';
  import FilterMenu from './FilterMenu.svelte';
  import { MARK_TONES, type List, type Mark } from './list.svelte.ts';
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

  const marks = $derived.by(() => {
    const counts: Partial<Record<Mark, number>> = list.mark ? { [list.mark]: 0 } : {};
    for (const row of list.rows) {
      const mark = list.columns.mark(row);
      if (mark) counts[mark] = (counts[mark] ?? 0) + 1;
    }
    return Object.entries(counts) as [Mark, number][];
  });
  const selectable = $derived(list.shown.filter((row) => list.isSelectable(row)));
  const selected = $derived(selectable.filter((row) => list.isSelected(row)).length);

  provideCommands(() => [
    { id: 'find', label: `Search the ${label}`, menu: 'Edit', keys: 'CmdOrCtrl+F', run: () => search.select() },
    { id: 'clearFilter', label: `Show all ${label}`, menu: 'View', run: () => list.clearFilter() },
  ]);

  function searchOnSlash(event: KeyboardEvent): void {
    if (event.key !== '/' || isInText(event) || (event.target as Element).closest('[role=dialog]')) return;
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
    {#each countRisks(list.rows) as [risk, count] (risk)}
      {const { Icon, tone } = $derived(RISK_LOOKS[risk])}
      {const pressed = $derived(list.risk === risk)}
      <button
        class="quiet"
        data-tone={tone}
        aria-pressed={pressed}
        onclick={() => (list.risk = pressed ? undefined : risk)}
      >
        <Icon />{risk} <span>{number(count)}</span>
      </button>
    {/each}
    <FilterMenu label="Method" values={list.rows.map(({ method }) => method)} bind:value={list.method} />
    <FilterMenu label="Tag" values={list.rows.flatMap(({ tags }) => tags ?? [])} bind:value={list.tag} />
    {#if list.scope}
      <button class="quiet" data-tone="accent" aria-pressed="true" onclick={() => (list.scope = undefined)}>
        {list.scope.label}<X />
      </button>
    {/if}
    <span class="grow"></span>
    {#each marks as [mark, count] (mark)}
      {const pressed = $derived(list.mark === mark)}
      <button
        class="quiet"
        data-tone={MARK_TONES[mark]}
        aria-pressed={pressed}
        onclick={() => (list.mark = pressed ? undefined : mark)}
      >
        {mark} <span>{number(count)}</span>
      </button>
    {/each}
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
    button {
      height: 24px;
      padding: 0 7px;
      font-size: 12px;
    }
    button[aria-pressed='true'] {
      border-color: color-mix(in srgb, var(--tone) 40%, transparent);
      background-color: var(--wash);
      color: var(--tone);
    }
    button span {
      font-weight: 400;
    }
    button :global(svg.lucide) {
      width: 13px;
      height: 13px;
      color: var(--tone);
    }
  }
</style>
