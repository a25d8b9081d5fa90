<!-- @component Narrows a list while it is pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../ui/tone.ts';

  interface Props {
    tone: Tone;
    pressed: boolean;
    onclick: () => unknown;
    children: Snippet;
  }

  const { tone, pressed, onclick, children }: Props = $props();
</script>

<button class="quiet" data-tone={tone} aria-pressed={pressed} {onclick}>{@render children()}</button>

<style>
  button {
    gap: 5px;
    max-width: 240px;
    height: 24px;
    padding: 0 6px;
    font-size: 12px;

    &[aria-pressed='true'] {
      border-color: color-mix(in srgb, var(--tone) 40%, transparent);
      background-color: var(--wash);
      color: var(--tone);
    }
    :global(svg.lucide) {
      width: 13px;
      height: 13px;
      color: var(--tone);
    }
  }
</style>
