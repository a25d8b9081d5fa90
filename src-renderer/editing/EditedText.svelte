<!-- @component Text that is saved when it is left, or on Enter. A refusal shows here, and what was typed stays. -->
<script lang="ts">
  import { failureOf } from '../app/api.ts';
  import Original from './Original.svelte';

  interface Props {
    label: string;
    /** For one whose label is plain from where it stands. */
    labelHidden?: boolean;
    value: string;
    /** Absent where there is nothing to go back to. */
    original?: string;
    multiline?: boolean;
    placeholder?: string;
    /** Is given nothing for a reset. */
    save: (text: string | undefined) => Promise<void>;
  }

  const { label, labelHidden, value, original, multiline, placeholder, save }: Props = $props();
  const id = $props.id();
  // Through a step of its own, so that a change elsewhere in the library leaves what is being typed alone.
  const stored = $derived(value);
  let text = $derived(stored);
  let fault = $state<string>();

  async function commit(given: string): Promise<void> {
    fault = undefined;
    const isReset = given === original || given.trim() === '';
    text = isReset ? (original ?? given) : given;
    if (text === stored) return;
    await save(isReset ? undefined : given).catch((error: unknown) => (fault = failureOf(error).message));
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Escape') [text, fault] = [stored, undefined];
    else if (event.key === 'Enter' && multiline && (event.ctrlKey || event.metaKey)) event.currentTarget.blur();
  }

  const shared = $derived({
    id,
    placeholder,
    onkeydown,
    onchange: () => commit(text),
    'aria-label': labelHidden ? label : undefined,
    'aria-invalid': fault !== undefined,
    'aria-describedby': fault && `${id}-fault`,
  });
</script>

<div class="field">
  {#if !labelHidden}<label for={id}>{label}</label>{/if}
  {#if multiline}<textarea {...shared} bind:value={text}></textarea>{:else}<input
      {...shared}
      class="mono"
      spellcheck="false"
      bind:value={text}
    />{/if}
  {#if fault}<p id="{id}-fault" class="small" role="alert">{fault}</p>{/if}
  {#if original !== undefined && value !== original}
    <Original of={label.toLowerCase()} text={original} reset={() => commit(original)} />
  {/if}
</div>

<style>
  p {
    color: var(--red);
  }
</style>
