<!-- @component A labelled text input, which takes the focus when it is at fault. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Failure, Field } from '../app/api.ts';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    hint?: string;
    field?: Field;
    /** The form's last failure. It shows here if it is about `field`. */
    failure?: Failure;
  }

  let { label, value = $bindable(), hint, field, failure, ...rest }: Props = $props();
  const id = $props.id();
  const fault = $derived(field && failure?.field === field ? failure : undefined);
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    bind:value
    autocomplete="off"
    aria-invalid={fault !== undefined}
    aria-describedby={fault || hint ? `${id}-note` : undefined}
    {@attach (input) => fault && input.focus()}
    {...rest}
  />
  {#if fault}
    <p id="{id}-note" class="small fault" role="alert">{fault.message}</p>
  {:else if hint}
    <p id="{id}-note" class="small muted">{hint}</p>
  {/if}
</div>

<style>
  .fault {
    color: var(--red);
  }
</style>
