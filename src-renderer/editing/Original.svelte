<!-- @component What the source says, under a field that a person has changed. -->
<script lang="ts">
  import { RotateCcw } from '@lucide/svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { of, text, reset }: { of: string; text: string; reset: () => unknown } = $props();
</script>

<div class="row small">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text is scrolled with the keys) -->
  <p class="muted grow" tabindex={text.length > 100 ? 0 : undefined}><strong>Original</strong> {text || 'None'}</p>
  <IconButton label="Reset {of}" Icon={RotateCcw} onclick={reset} />
</div>

<style>
  div {
    align-items: start;
    padding-left: 9px;
    border-left: 2px solid var(--accent);
  }
  p {
    max-height: 9lh;
    margin: 5px 0;
    overflow-y: auto;
    white-space: pre-wrap;
  }
  strong {
    margin-right: 4px;
  }
</style>
