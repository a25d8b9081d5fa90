<!-- @component Two panes side by side, whose sizes are remembered under `name`. -->
<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    /** The left pane's share of the width in percent: at first, at least and at most. */
    sizes?: [start: number, least: number, most: number];
    left: Snippet;
    right: Snippet;
  }

  const { name, sizes = [66, 45, 76], left, right }: Props = $props();
</script>

<PaneGroup direction="horizontal" autoSaveId={name} keyboardResizeBy={2}>
  <Pane defaultSize={sizes[0]} minSize={sizes[1]} maxSize={sizes[2]}>{@render left()}</Pane>
  <PaneResizer class="resizer" aria-label="Resize the {name}" />
  <Pane defaultSize={100 - sizes[0]}>{@render right()}</Pane>
</PaneGroup>

<style>
  /* A share of a narrow window would leave a detail no room. */
  :global([data-pane]:last-child) {
    min-width: 320px;
  }
  :global(.resizer) {
    position: relative;
    z-index: 1;
    width: 1px;
    outline: none;
    background: var(--line);

    /* A line is too thin to catch. */
    &::after {
      content: '';
      position: absolute;
      inset: 0 -3px;
    }
    &:hover,
    &:focus-visible,
    &[data-active] {
      background: var(--accent);
      box-shadow: 0 0 0 0.5px var(--accent);
    }
  }
</style>
