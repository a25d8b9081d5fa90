<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Row, ToolView } from '../app/api.ts';
  import RiskBadge from './RiskBadge.svelte';

  interface Props {
    row: Row;
    /** Absent while it loads, and for an unsupported operation. */
    tool: ToolView | undefined;
    close: () => void;
    /** What matters more than the description. */
    children?: Snippet;
  }

  const { row, tool, close, children }: Props = $props();
</script>

<section class="sheet" aria-label="Detail">
  <div class="stack">
    <div class="heading row">
      <h2 class="grow">{row.name}</h2>
      <button class="quiet icon" aria-label="Close the detail" onclick={close}><X /></button>
    </div>
    <code><span class="muted">{row.method}</span> {row.path}</code>
    <div class="row wrap">
      <RiskBadge risk={row.risk} />
      {#if tool?.safeToRepeat}<span class="tag" data-tone="plain">safe to repeat</span>{/if}
      {#if tool?.reachesOutside}<span class="tag" data-tone="plain">reaches outside</span>{/if}
      {#if tool?.deprecated}<span class="tag" data-tone="amber">deprecated by its source</span>{/if}
    </div>
  </div>
  {@render children?.()}
  {#if tool}
    <div class="stack">
      <h3>Description</h3>
      <p class="text">{tool.description}</p>
    </div>
    <div class="stack">
      <h3>Inputs</h3>
      <ul>
        {#each tool.inputs as input, index (index)}
          <li>
            <div class="row">
              <code><strong>{input.name}</strong></code>
              <span class="small muted clip grow">{input.type}</span>
              {#if input.required}<span class="small required">required</span>{/if}
              <span class="tag" data-tone="plain">{input.in}</span>
            </div>
            {#if input.description}<p class="small muted text">{input.description}</p>{/if}
          </li>
        {:else}
          <li class="muted">It takes none.</li>
        {/each}
      </ul>
    </div>
  {/if}
</section>

<style>
  .heading {
    margin: -4px -4px -4px 0;
  }
  .text {
    white-space: pre-wrap;
  }
  li {
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }
  .required {
    flex: none;
    color: var(--accent);
  }
</style>
