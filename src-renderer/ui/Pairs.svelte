<!-- @component A list of names with values, such as headers. -->
<script lang="ts" module>
  export interface Pair {
    name: string;
    value: string;
  }
</script>

<script lang="ts">
  import { X } from '@lucide/svelte';
  import AddButton from './AddButton.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    /** What one pair is, as in "Add a header". */
    noun: string;
    pairs: Pair[];
    /** A name, for its placeholder. */
    example: string;
    placeholder?: (pair: Pair) => string;
    hint?: string;
    fault?: string;
  }

  let { label, noun, pairs = $bindable(), example, placeholder = () => 'Value', hint, fault }: Props = $props();
</script>

<div class="stack" role="group" aria-label={label}>
  <div class="row">
    <strong class="grow">{label}</strong>
    <AddButton label="Add a {noun}" onclick={() => (pairs = [...pairs, { name: '', value: '' }])} />
  </div>
  {#each pairs as pair, index (pair)}
    <div class="pair">
      <input
        aria-label="Name of {noun} {index + 1}"
        placeholder={example}
        bind:value={pair.name}
        {@attach (input) => void (input.value || input.focus())}
      />
      <input aria-label="Value of {noun} {index + 1}" placeholder={placeholder(pair)} bind:value={pair.value} />
      <IconButton label="Remove {noun} {index + 1}" Icon={X} onclick={() => (pairs = pairs.toSpliced(index, 1))} />
    </div>
  {/each}
  {#if fault}
    <p class="small fault" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>{fault}</p>
  {:else if hint && pairs.length > 0}
    <p class="small muted">{hint}</p>
  {/if}
</div>

<style>
  strong {
    font-weight: 500;
  }
  .pair {
    display: grid;
    grid-template-columns: 2fr 3fr auto;
    align-items: center;
    gap: 6px;
    margin-right: -6px;
  }
  .fault {
    color: var(--red);
  }
</style>
