<!-- @component An editor for JSON text. Ctrl+Enter submits the form that it is in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Editor } from './code-mirror.ts';

  let { label, value = $bindable(), example = '' }: { label: string; value: string; example?: string } = $props();
  let host: HTMLElement;
  let editor = $state.raw<Editor>();

  onMount(() => {
    const element = host;
    void import('./code-mirror.ts').then(({ mountEditor }) => {
      if (!element.isConnected) return;
      const onsubmit = (): void => element.closest('form')?.requestSubmit();
      editor = mountEditor(element, value, { label, example, onchange: (text) => (value = text), onsubmit });
    });
    return () => editor?.destroy();
  });
  $effect(() => editor?.show(value));
</script>

<div bind:this={host}></div>

<style>
  div {
    min-height: 98px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    cursor: text;

    &:focus-within {
      outline: 2px solid var(--accent);
      outline-offset: -1px;
    }
  }
</style>
