<!-- @component What the source says, under a field that a person has changed. -->
<script lang="ts">
  import { RotateCcw } from '@lucide/svelte';
  import IconButton from '../ui/IconButton.svelte';

  const { of, text, reset }: { of: string; text: string; reset: () => unknown } = $props();
</script>

<div class="row small">
  <p class="muted grow"><strong>Original</strong> {text || 'None'}</p>
  <IconButton label="Reset {of}" Icon={RotateCcw} onclick={reset} />
</div>

<style>
  div {
    align-items: start;
    padding-left: 9px;
    border-left: 2px solid var(--accent);
  }
  p {
    display: -webkit-box;
    margin: 5px 0;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 8;
    line-clamp: 8;
    white-space: pre-wrap;
  }
  strong {
    margin-right: 4px;
  }
</style>
