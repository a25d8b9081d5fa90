<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, actions, footer, children }: Props = $props();
</script>

<div class="page">
  <header class="row">
    <h1 class="clip">{title}</h1>
    <span class="muted clip grow">{subtitle}</span>
    {@render actions?.()}
  </header>
  <div class="content">{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header,
  footer {
    flex: none;
    height: var(--bar);
    padding: 0 12px 0 16px;
  }
  header {
    border-bottom: 1px solid var(--line);
  }
  footer {
    border-top: 1px solid var(--line);
  }
  .content {
    flex: 1;
    min-height: 0;
  }
</style>
