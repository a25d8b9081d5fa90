<!-- @component Says what was just changed, and offers to take it back. -->
<script lang="ts">
  import { X } from '@lucide/svelte';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import { history } from './history.svelte.ts';

  const { news } = $derived(history);

  provideCommands(() => [
    {
      id: 'undo',
      label: 'Undo the last change',
      menu: 'Edit',
      keys: 'CmdOrCtrl+Z',
      yieldsToText: true,
      enabled: history.done.length > 0,
      run: () => history.undo(),
    },
    {
      id: 'redo',
      label: 'Redo the change',
      menu: 'Edit',
      keys: 'CmdOrCtrl+Shift+Z',
      yieldsToText: true,
      enabled: history.undone.length > 0,
      run: () => history.redo(),
    },
  ]);

  $effect(() => {
    if (!news || news.failed) return;
    const timer = setTimeout(() => (history.news = undefined), 10_000);
    return () => clearTimeout(timer);
  });
</script>

<div aria-live="polite">
  {#if news}
    {const { offer } = $derived(news)}
    <div class={['toast row', { failed: news.failed }]} role={news.failed ? 'alert' : undefined}>
      <span>{news.text}</span>
      {#if offer}<button onclick={() => history[offer]()}>{offer === 'undo' ? 'Undo' : 'Redo'}</button>{/if}
      <button class="quiet icon" aria-label="Dismiss" onclick={() => (history.news = undefined)}><X /></button>
    </div>
  {/if}
</div>

<style>
  .toast {
    position: fixed;
    bottom: 60px;
    left: calc(max(17vw, 208px) + 16px);
    z-index: 1;
    max-width: 540px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
    background: var(--raised);
    box-shadow: 0 6px 24px #00000026;
    overflow-wrap: anywhere;
  }
  .failed {
    border-color: var(--red);
  }
  span {
    margin-right: 6px;
  }
</style>
