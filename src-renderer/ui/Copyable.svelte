<script lang="ts">
  import CopyButton from './CopyButton.svelte';

  const { text, what }: { text: string; what: string } = $props();
</script>

<figure aria-label={what}>
  <pre class="grow">{text}</pre>
  <CopyButton {text} what="the {what}" />
</figure>

<style>
  figure {
    display: flex;
    padding: 3px 3px 3px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--side);
  }
  pre {
    padding: 5px 0;
    font-size: 11.5px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
