<script lang="ts" generics="T extends string">
  import { ChevronDown } from '@lucide/svelte';

  interface Props {
    label: string;
    value: T;
    options: [value: T, label: string][];
    hint?: string;
    /** For one whose label is plain from where it stands. */
    labelHidden?: boolean;
  }

  let { label, value = $bindable(), options, hint, labelHidden }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  {#if !labelHidden}<label for={id}>{label}</label>{/if}
  <div class="control row">
    <select {id} bind:value aria-label={labelHidden ? label : undefined} aria-describedby={hint && `${id}-hint`}>
      {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
    </select>
    <ChevronDown />
  </div>
  {#if hint}<p id="{id}-hint" class="small muted">{hint}</p>{/if}
</div>

<style>
  select {
    padding-right: 26px;
    appearance: none;
  }
  .control {
    position: relative;

    > :global(svg) {
      position: absolute;
      right: 8px;
      color: var(--muted);
      pointer-events: none;
    }
  }
</style>
