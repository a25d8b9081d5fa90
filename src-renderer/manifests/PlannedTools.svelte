<!-- @component What a plan does to tools: how many of each action, and each tool that it does not leave alone. -->
<script lang="ts">
  import type { Result } from '../app/api.ts';
  import { MARK_TONES } from '../tools/list.svelte.ts';
  import RiskBadge from '../tools/RiskBadge.svelte';
  import { number } from '../ui/text.ts';

  const MOST_ROWS = 200;

  const { rows }: { rows: Result<'library.planManifest'>['plan'] } = $props();
  const counts = $derived([...Map.groupBy(rows, ({ action }) => action)]);
  /** Those with a note come first, as it may be a reason not to save. */
  const listed = $derived(
    rows.filter(({ action }) => action !== 'unchanged').sort((a, b) => Number(!a.note) - Number(!b.note)),
  );
</script>

<div class="stack">
  <div class="row">
    <h3 class="grow">Tools</h3>
    {#each counts as [action, { length }] (action)}
      <span class="tag" data-tone={MARK_TONES[action]}>{number(length)} {action}</span>
    {:else}
      <span class="muted">None</span>
    {/each}
  </div>
  {#if listed.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
    <ul aria-label="Planned tools" tabindex="0">
      {#each listed.slice(0, MOST_ROWS) as { action, group, tool, method, path, risk, note }, index (index)}
        <li class="row">
          <code>{group ? `${group}/${tool}` : tool}</code>
          <span class="small muted grow">{note || `${method} ${path}`}</span>
          <span class="tag" data-tone={MARK_TONES[action]}>{action}</span>
          <span class="risk"><RiskBadge {risk} /></span>
        </li>
      {/each}
      {#if listed.length > MOST_ROWS}<li class="muted">And {number(listed.length - MOST_ROWS)} more.</li>{/if}
    </ul>
  {/if}
</div>

<style>
  ul {
    max-height: 240px;
    padding: 4px 10px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  li {
    padding: 4px 0;
  }
  .risk {
    display: flex;
    min-width: 76px;
  }
</style>
