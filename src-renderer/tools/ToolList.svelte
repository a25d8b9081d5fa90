<!-- @component A virtual list with its filters. The focus stays on the list, as a row may be unmounted at any time. -->
<script lang="ts" generics="R extends Row">
  import { untrack, type Snippet } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { Failure, Row } from '../app/api.ts';
  import Blank from '../ui/Blank.svelte';
  import FilterBar from './FilterBar.svelte';
  import type { List } from './list.svelte.ts';
  import ToolRow from './ToolRow.svelte';

  /** A list that is narrower gives each row a second line, for its note. */
  const WIDE = 640;

  interface Props {
    list: List<R>;
    /** What the rows are, in the plural. */
    label: string;
    actions?: Snippet;
    /** How one of the actions failed. */
    failure?: Failure;
    /** More about a row, before its risk. */
    extra?: Snippet<[R]>;
    /** Given where rows can be dragged. */
    drag?: (row: R, event: DragEvent) => void;
  }

  const { list, label, actions, failure, extra, drag }: Props = $props();
  const id = $props.id();
  let box = $state<HTMLElement>();
  let width = $state(WIDE);
  const isNarrow = $derived(width < WIDE);
  const rowHeight = $derived(isNarrow ? 44 : 32);
  let virtualizer = $state<VirtualizerHandle>();

  $effect(() => {
    void [list.search, list.risk, list.mark, list.method, list.tag, list.scope];
    untrack(() => box?.scrollTo(0, 0));
  });

  function moveTo(index: number): void {
    const place = Math.max(0, Math.min(index, list.shown.length - 1));
    list.current = list.shown[place];
    virtualizer?.scrollToIndex(place, { align: 'nearest' });
  }

  function selectThrough(index: number): void {
    const ends = [Math.max(list.position, 0), Math.max(index, 0)];
    list.select(list.shown.slice(Math.min(...ends), Math.max(...ends) + 1), true);
  }

  function toggle(row: R | undefined): void {
    if (row) list.select([row], !list.isSelected(row));
  }

  function onclick(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const option = target.closest<HTMLElement>('[role=option]');
    if (!option) return;
    const index = Number(option.dataset.index);
    if (event.shiftKey) selectThrough(index);
    else if (target.closest('[data-toggle]') || event.ctrlKey || event.metaKey) toggle(list.shown[index]);
    list.current = list.shown[index];
  }

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.floor(box!.clientHeight / rowHeight) - 1;
    const { length } = list.shown;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: length, Home: -length }[event.key];
    if (step !== undefined) {
      if (event.shiftKey) selectThrough(list.position + step);
      moveTo(list.position + step);
    } else if (event.key === ' ') toggle(list.current);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) list.select(list.shown, true);
    else if (event.key === 'Escape') list.current = undefined;
    else return;
    event.preventDefault();
  }

  function enter(): void {
    box?.focus();
    moveTo(list.position);
  }
</script>

<div class="list" bind:clientWidth={width}>
  <FilterBar {list} {label} {actions} {failure} leave={enter} />
  {#if list.rows.length === 0}
    <Blank title="No {label} yet" />
  {:else if list.shown.length === 0}
    <Blank title="No {label} match" text="Try fewer words, or another filter.">
      <button onclick={() => list.clearFilter()}>Show all</button>
    </Blank>
  {:else}
    <div
      bind:this={box}
      class="rows"
      role="listbox"
      tabindex="0"
      aria-label={label}
      aria-multiselectable={list.hasSelectable}
      aria-activedescendant={list.current && `${id}-${list.position}`}
      style:--row="{rowHeight}px"
      {onclick}
      {onkeydown}
    >
      {#key rowHeight}
        <Virtualizer bind:this={virtualizer} data={list.shown} itemSize={rowHeight} bufferSize={2 * rowHeight}>
          {#snippet children(row, index)}
            <ToolRow {list} {row} {index} {extra} {drag} {isNarrow} id="{id}-{index}" />
          {/snippet}
        </Virtualizer>
      {/key}
    </div>
  {/if}
</div>

<style>
  .list {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .rows {
    contain: strict;
    overflow-y: auto;
    scrollbar-gutter: stable;
    outline-offset: -2px;

    /* The current row shows the focus. */
    &[aria-activedescendant] {
      outline: none;
    }
  }
</style>
