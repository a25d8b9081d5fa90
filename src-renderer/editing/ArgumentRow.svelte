<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { UsualPlace } from '../app/api.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import type { ArgumentRow, Place } from './argument-table.svelte.ts';

  const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object'];
  const PLACES: Place[] = ['query', 'body', 'header', 'cookie'];

  interface Props {
    row: ArgumentRow;
    number: number;
    usual: UsualPlace | undefined;
    isTwice: boolean;
    change: (fields: Partial<ArgumentRow>) => void;
    /** Absent for one that is there only because the request names it. */
    remove?: () => void;
  }

  const { row, number, usual = 'query', isTwice, change, remove }: Props = $props();
  const { type, description = '' } = $derived(row.schema);
  const types = $derived(TYPES.map((each): [string, string] => [each, each]));
  const isPlain = $derived(TYPES.includes(type as string));
  const describe = (schema: ArgumentRow['schema']): void => change({ schema: { ...row.schema, ...schema } });
</script>

<tr>
  <td>
    <input
      class="mono"
      aria-label="Name of argument {number}"
      required
      bind:value={() => row.key, (key) => change({ key })}
      {@attach (input) => void (input.value || input.focus())}
      {@attach (input) => input.setCustomValidity(isTwice ? 'Another argument has this name.' : '')}
    />
  </td>
  <td>
    <Select
      label="Type of argument {number}"
      labelHidden
      options={isPlain ? types : [['', 'other'], ...types]}
      bind:value={() => (isPlain ? (type as string) : ''), (chosen) => describe({ type: chosen })}
    />
  </td>
  <td>
    {#if usual === 'named'}
      <span class="muted clip">at <code>{`{${row.key.trim()}}`}</code></span>
    {:else}
      <Select
        label="Place of argument {number}"
        labelHidden
        options={PLACES.map((place) => [place, place])}
        bind:value={() => row.place ?? usual, (place) => change({ place: place === usual ? undefined : place })}
      />
    {/if}
  </td>
  <td>
    <input
      aria-label="Description of argument {number}"
      bind:value={() => String(description), (text) => describe({ description: text || undefined })}
    />
  </td>
  <td class="box">
    <input
      type="checkbox"
      aria-label="Argument {number} is required"
      bind:checked={() => row.required, (required) => change({ required })}
    />
  </td>
  <td>
    {#if remove}<IconButton label="Remove argument {number}" Icon={X} onclick={remove} />{/if}
  </td>
</tr>

<style>
  td {
    padding: 3px 6px 3px 0;

    > :global(*) {
      vertical-align: middle;
    }
  }
  span {
    display: block;
    padding-left: 10px;
  }
  .box {
    text-align: center;
  }
</style>
