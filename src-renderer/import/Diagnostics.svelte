<script lang="ts">
  import type { Preview } from '../app/api.ts';
  import Notice from '../ui/Notice.svelte';
  import { number } from '../ui/text.ts';

  /** A broken document can have thousands. */
  const MOST = 50;

  interface Props {
    title: string;
    diagnostics: Preview['diagnostics'];
    kind?: 'info' | 'warning';
  }

  const { title, diagnostics, kind = 'warning' }: Props = $props();
</script>

{#if diagnostics.length > 0}
  <div class="stack">
    <h3>{title}</h3>
    {#each diagnostics.slice(0, MOST) as { message, pointer }, index (index)}
      <Notice {kind}>
        <p>{message}</p>
        <code class="muted">{pointer}</code>
      </Notice>
    {/each}
    {#if diagnostics.length > MOST}
      <p class="muted">And {number(diagnostics.length - MOST)} more. <code>toolrack inspect</code> lists them all.</p>
    {/if}
  </div>
{/if}
