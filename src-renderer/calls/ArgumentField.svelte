<script lang="ts">
  import Select from '../ui/Select.svelte';
  import type { FormField } from './arguments.ts';

  let { field, value = $bindable() }: { field: FormField; value: string } = $props();
  const id = $props.id();
  const { key, kind, type, required, description, choices } = $derived(field);
  const shared = $derived({ id, 'aria-required': required, 'aria-describedby': description && `${id}-hint` });
  const options = $derived<[string, string][]>([
    ['', 'Not sent'],
    ...[...new Set(choices)].map((choice): [string, string] => [choice, choice.replace(/^"(.+)"$/, '$1')]),
  ]);
</script>

<div class="field">
  <div class="row">
    <label for={id} class="mono clip">{key}</label>
    <span class="small muted grow">{type}</span>
    {#if required}<span class="small required">required</span>{/if}
  </div>
  {#if choices}
    <Select label={key} labelHidden {options} bind:value />
  {:else if kind === 'structure'}
    <textarea {...shared} class="mono" bind:value spellcheck="false" placeholder={type === 'array' ? '[ ]' : '{ }'}
    ></textarea>
  {:else}
    <input {...shared} bind:value autocomplete="off" spellcheck="false" />
  {/if}
  {#if description}<p id="{id}-hint" class="small muted" title={description}>{description}</p>{/if}
</div>

<style>
  label {
    font-weight: 600;
  }
  .required {
    color: var(--accent);
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
