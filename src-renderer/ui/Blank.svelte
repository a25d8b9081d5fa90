<!-- @component What a pane says in place of content: that there is none, that it is coming, or why it failed. -->
<script lang="ts">
  import { CircleAlert, LoaderCircle } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    kind?: 'empty' | 'loading' | 'failed';
    title: string;
    text?: string;
    /** What to do next. */
    children?: Snippet;
  }

  const { kind = 'empty', title, text, children }: Props = $props();
</script>

<div class="blank stack {kind}" role={kind === 'failed' ? 'alert' : 'status'}>
  {#if kind === 'loading'}<LoaderCircle />{:else if kind === 'failed'}<CircleAlert />{/if}
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .blank {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding: 24px;
    text-align: center;
    overflow-wrap: anywhere;

    > :global(svg.lucide) {
      width: 22px;
      height: 22px;
      color: var(--red);
    }
  }
  /* Most answers come sooner than this shows. */
  .loading {
    animation: appear 150ms 150ms both;

    > :global(svg.lucide) {
      color: var(--muted);
      /* In steps: with no GPU, drawing 60 frames a second takes the processor from the work that is waited for. */
      animation: turn 1s steps(8) infinite;
    }
  }
  p {
    max-width: 520px;
    white-space: pre-wrap;
    text-wrap: balance;
  }
  .row {
    margin-top: 8px;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
