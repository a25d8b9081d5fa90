<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { STEPS, type Step } from './unsaved-import.svelte.ts';

  const { step, disabled, go }: { step: Step; disabled: boolean; go: (step: Step) => void } = $props();
</script>

<ol class="row" aria-label="Steps">
  {#each STEPS as name, index (name)}
    <li>
      <button
        class="quiet"
        aria-current={name === step ? 'step' : undefined}
        disabled={disabled && name !== step}
        onclick={() => name !== step && go(name)}
      >
        <span class="number">
          {#if index < STEPS.indexOf(step)}<Check />{:else}{index + 1}{/if}
        </span>
        {name}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    gap: 0;
  }
  button {
    padding: 0 7px;
    font-weight: 400;

    &:disabled {
      opacity: 1;
    }
  }
  .number {
    display: grid;
    place-content: center;
    width: 18px;
    height: 18px;
    border-radius: 9px;
    background: var(--pressed);
    font-size: 11px;
    font-weight: 600;

    :global(svg.lucide) {
      width: 11px;
      height: 11px;
      stroke-width: 3;
    }
  }
  button[aria-current] {
    color: var(--text);

    .number {
      background: var(--accent-fill);
      color: white;
    }
  }
</style>
