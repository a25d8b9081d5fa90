<script lang="ts">
  import { ChevronRight } from '@lucide/svelte';
  import { ask, type ActivityRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import Copyable from '../ui/Copyable.svelte';
  import { number, plural } from '../ui/text.ts';

  const TONES = { ok: 'green', error: 'red', cancelled: 'plain' };
  const WAYS: Record<string, string> = {
    http: 'Over HTTP',
    stdio: 'Over stdio',
    window: 'From the window',
    command: 'From the command',
  };
  const TIME = new Intl.DateTimeFormat('en-US', {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    hourCycle: 'h23',
  });

  const { rows }: { rows: ActivityRow[] } = $props();
  let open = $state<number>();
  const bodies = new Query(async () => (open === undefined ? undefined : ask('library.loggedBodies', open)));
</script>

<div class="scroller">
  <table class="table" aria-label="Calls">
    <thead>
      <tr>
        <th style:width="128px">Time</th><th style:width="15%">Agent</th><th>Tool</th><th style:width="104px">
          Decision
        </th>
        <th style:width="112px">Outcome</th><th class="end" style:width="76px">Took</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { id, time, agent, tool, decision, outcome, status, durationMs, transport, bytes } (id)}
        <tr>
          <td class="muted clip">{TIME.format(Date.parse(time) || 0)}</td>
          <td class="clip">{agent}</td>
          <td>
            <button class="quiet" aria-expanded={open === id} onclick={() => (open = open === id ? undefined : id)}>
              <ChevronRight /><code class="clip">{tool}</code>
            </button>
          </td>
          <td class={{ muted: decision === 'allowed' }}>{decision}</td>
          <td>
            <span class="tag" data-tone={TONES[outcome]}>{outcome}</span> <span class="muted small">{status}</span>
          </td>
          <td class="end muted">{number(Math.round(durationMs))} ms</td>
        </tr>
        {#if open === id && bodies.value}
          <tr>
            <td colspan="6">
              <div class="detail stack">
                <p class="muted">
                  {WAYS[transport] ?? transport}, with a result of {plural(bytes, 'byte')}.
                  {#if !bodies.value.arguments}To see arguments and results here, switch their logging on in the server
                    settings.{/if}
                </p>
                {#if bodies.value.arguments}<Copyable text={bodies.value.arguments} what="arguments" />{/if}
                {#if bodies.value.result}<Copyable text={bodies.value.result} what="result" />{/if}
              </div>
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    padding: 0 16px 16px;
    overflow-y: auto;
  }
  table {
    width: 100%;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--page);
  }
  .table .end {
    text-align: right;
  }
  button {
    max-width: 100%;
    gap: 2px;
    margin-left: -7px;
    padding: 0 6px 0 2px;

    &[aria-expanded='true'] :global(svg) {
      rotate: 90deg;
    }
  }
  button code {
    color: var(--text);
  }
  .detail {
    padding: 10px 0;
  }
</style>
