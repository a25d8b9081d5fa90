<script lang="ts">
  import type { Comparison } from '../app/api.ts';

  const CONTEXT = 3;
  const MOST_LINES = 600;

  const { comparison, before, after }: { comparison: Comparison; before: string; after: string } = $props();
  const { differences, lines } = $derived(comparison);
  const isNew = $derived(lines.every((line) => line.before === undefined));
  const near = $derived(
    lines.flatMap((line, at) =>
      lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ changed }) => changed) ? { ...line, at } : [],
    ),
  );
  const indentOf = (text: string | undefined): number => text?.search(/\S|$/) ?? Infinity;
  /** What all the lines in view are indented by says nothing, and takes room. */
  const common = $derived(
    near.reduce((least, line) => Math.min(least, indentOf(line.before), indentOf(line.after)), Infinity),
  );
</script>

{#snippet cell(text: string | undefined, sign: '−' | '+' | false)}
  {const mark = $derived(text !== undefined && sign)}
  <td data-tone={mark ? (mark === '+' ? 'green' : 'red') : undefined}>
    <div class="line">
      <span class="sign">{mark || ''}</span>
      {#if text !== undefined}<span style:padding-left="{indentOf(text) - common}ch">{text.trimStart()}</span>{/if}
    </div>
  </td>
{/snippet}

<div class="stack">
  <ul class="stack" aria-label="Differences">
    {#each differences as { message, mark }, index (index)}
      <li class="row">
        <span class="tag" data-tone={mark === 'breaking' ? 'red' : mark ? 'amber' : 'plain'}>{mark ?? 'safe'}</span>
        {message}
      </li>
    {/each}
  </ul>
  {#if near.length > 0}
    <table aria-label="Both versions">
      <thead>
        <tr>
          {#if !isNew}<th>{before}</th>{/if}<th>{after}</th>
        </tr>
      </thead>
      <tbody class="mono">
        {#each near.slice(0, MOST_LINES) as line, index (line.at)}
          <tr class={{ gap: index > 0 && near[index - 1]!.at < line.at - 1 }}>
            {#if !isNew}{@render cell(line.before, line.changed && '−')}{/if}
            {@render cell(line.after, line.changed && !isNew && '+')}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if near.length > MOST_LINES}<p class="small muted">Only the first {MOST_LINES} lines are shown.</p>{/if}
  {:else}
    <p class="muted">An agent would see no difference.</p>
  {/if}
</div>

<style>
  li {
    align-items: start;
  }
  .tag {
    justify-content: center;
    min-width: 62px;
  }
  table {
    width: 100%;
    margin-top: 4px;
    border: 1px solid var(--line);
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--side);
    font-size: 12px;
    font-weight: 500;
    text-align: left;
  }
  td {
    padding: 0 6px 0 0;
    border-left: 1px solid var(--line);
    font-size: 11px;
    vertical-align: top;

    &[data-tone] {
      background: var(--wash);
    }
  }
  .line {
    display: flex;
  }
  .sign {
    flex: 0 0 14px;
    color: var(--tone);
    text-align: center;
  }
  .gap {
    border-top: 3px double var(--line-strong);
  }
</style>
