<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  interface Props extends HTMLTextareaAttributes {
    label: string;
    value: string;
    hint?: string;
  }

  let { label, value = $bindable(), hint, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <textarea {id} bind:value spellcheck="false" aria-describedby={hint && `${id}-hint`} {...rest}></textarea>
  {#if hint}<p id="{id}-hint" class="small muted">{hint}</p>{/if}
</div>
