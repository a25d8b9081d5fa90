<!-- @component The two answers beside the risk. Where all tools agree, that is said in a line; otherwise they are counted. -->
<script lang="ts" generics="R extends Row">
  import { Globe, Repeat } from '@lucide/svelte';
  import type { Row } from '../app/api.ts';
  import { number } from '../ui/text.ts';

  const TRAITS = [
    {
      key: 'safeToRepeat',
      Icon: Repeat,
      labels: ['safe to repeat', 'not safe to repeat'],
      ofAll: ['All are safe to repeat', 'None is safe to repeat'],
      meaning: 'Safe to repeat: a second call changes nothing more.',
    },
    {
      key: 'reachesOutside',
      Icon: Globe,
      labels: ['reaches outside', 'does not reach outside'],
      ofAll: ['All count as reaching outside', 'None reaches outside'],
      meaning: 'Reaches outside: it may deal with people or systems beyond your own. No document tells.',
    },
  ] as const;

  const { rows, pick }: { rows: R[]; pick: (label: string, rows: R[]) => void } = $props();
</script>

<ul class="small muted">
  {#each TRAITS as { key, Icon, labels, ofAll, meaning } (key)}
    {const sides = $derived([true, false].map((answer) => rows.filter((row) => row[key] === answer)))}
    {const filled = $derived(sides.filter(({ length }) => length > 0))}
    {#if filled.length > 0}
      <li class="row wrap" title={meaning}>
        <Icon />
        {#if filled.length === 1}
          <span>{ofAll[sides.indexOf(filled[0]!)]}</span>
        {:else}
          {#each labels as label, side (label)}
            <button class="quiet" onclick={() => pick(label, sides[side]!)}>
              {label} <b>{number(sides[side]!.length)}</b>
            </button>
          {/each}
        {/if}
      </li>
    {/if}
  {/each}
</ul>

<style>
  li {
    gap: 0 2px;
    min-height: 24px;

    :global(svg.lucide) {
      width: 13px;
      height: 13px;
    }
  }
  span,
  button {
    padding: 0 4px;
    border: none;
  }
  button {
    gap: 4px;
    height: 24px;
    font-weight: 400;
  }
  b {
    color: var(--text);
    font-weight: 500;
  }
</style>
