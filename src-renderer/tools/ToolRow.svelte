<script lang="ts" generics="R extends Row">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import type { Row } from '../app/api.ts';
  import { MARK_TONES, type List, type Mark } from './list.svelte.ts';
  import RiskBadge from './RiskBadge.svelte';

  const FADED: Mark[] = ['unsupported', 'retired', 'not granted'];

  interface Props {
    list: List<R>;
    row: R;
    index: number;
    id: string;
    isNarrow: boolean;
    extra?: Snippet<[R]>;
    drag?: (row: R, event: DragEvent) => void;
  }

  const { list, row, index, id, isNarrow, extra, drag }: Props = $props();
  const { columns } = $derived(list);
  const mark = $derived(columns.mark(row));
  const current = $derived(list.position === index);
  const selected = $derived(list.isSelected(row));
</script>

<div
  {id}
  class={['option row', { current, faded: mark && FADED.includes(mark) }]}
  role="option"
  aria-selected={list.hasSelectable ? selected : current}
  aria-posinset={index + 1}
  aria-setsize={list.shown.length}
  data-index={index}
  draggable={drag !== undefined}
  {@attach drag && ((option) => on(option, 'dragstart', (event) => drag(row, event)))}
>
  {#if list.isSelectable(row)}
    <span class="gutter" data-toggle><span class={['checkbox', { checked: selected }]}></span></span>
  {:else if list.hasSelectable}
    <span class="gutter"></span>
  {/if}
  <span class="method mono muted clip">{row.method}</span>
  <span class={['text grow', { narrow: isNarrow }]}>
    <span class="title mono clip"><bdi dir="ltr">{columns.title(row)}</bdi></span>
    <span class="note muted clip">{columns.note(row)}</span>
  </span>
  {#if mark}<span class={['tag', { usual: mark === 'published' }]} data-tone={MARK_TONES[mark]}>{mark}</span>{/if}
  {@render extra?.(row)}
  <span class="risk"><RiskBadge risk={row.risk} /></span>
</div>

<style>
  .option {
    height: var(--row);
    padding: 0 8px 0 16px;
    user-select: none;

    &:hover {
      background: var(--hover);
    }
  }
  .option.current {
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }
  :global([role='listbox']:focus-visible) .current {
    box-shadow: inset 2px 0 var(--accent);
  }
  /* The whole start of the row toggles it, and not only the small box. */
  .gutter {
    display: flex;
    flex: none;
    align-items: center;
    align-self: stretch;
    width: 38px;
    margin: 0 -6px 0 -16px;
    padding-left: 16px;
  }
  .method {
    flex: 0 0 46px;
    font-size: 10.5px;
    font-weight: 600;
  }
  .text {
    display: flex;
    align-items: baseline;
    gap: 0 12px;
    min-width: 0;
  }
  /* Neighbours differ at the end, so it is the start that is cut. */
  .title {
    direction: rtl;
  }
  .note:not(:empty) {
    flex: 1 0 30%;
  }
  .narrow {
    flex-direction: column;
    line-height: 17px;

    > span.clip {
      flex: none;
      max-width: 100%;
      font-size: 12px;
    }
  }
  /* It would stand on nearly every row, so only a screen reader gets it. */
  .usual {
    position: absolute;
    clip-path: inset(50%);
  }
  .faded .title {
    color: var(--muted);
  }
  .risk {
    display: flex;
    flex: none;
    min-width: 76px;
  }
</style>
