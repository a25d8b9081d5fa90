<script lang="ts">
  import type { CallField } from '../app/api.ts';
  import Select from '../ui/Select.svelte';
  import FileArgument from './FileArgument.svelte';

  let { field, value = $bindable() }: { field: CallField; value: string } = $props();
  const id = $props.id();
  const { key, kind, type, required, description, choices, files } = $derived(field);
  const shared = $derived({ id, 'aria-required': required, 'aria-describedby': description && `${id}-hint` });
  const options = $derived<[string, string][]>([
    ['', 'Not sent'],
    ...[...new Set(choices)].map((choice): [string, string] => [choice, choice.replace(/^"(.+)"$/, '$1')]),
  ]);

  /** Text may have several lines, but Enter sends, as in any other field. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const isSending = kind === 'text' ? !event.shiftKey : event.ctrlKey || event.metaKey;
    if (event.key !== 'Enter' || event.isComposing || !isSending) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<div class="field">
  <div class="row">
    <label for={id} class="mono clip">{key}</label>
    <span class="small muted grow">{files ? (files.many ? 'files' : 'file') : type}</span>
    {#if required}<span class="small required">required</span>{/if}
  </div>
  {#if choices}
    <Select label={key} labelHidden {options} bind:value />
  {:else if files}
    <FileArgument {key} {...files} bind:value />
  {:else if kind !== 'scalar'}
    {const placeholder = $derived({ array: '[ ]', object: '{ }' }[type])}
    <textarea {...shared} class={{ mono: kind !== 'text' }} bind:value spellcheck="false" {placeholder} {onkeydown}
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
