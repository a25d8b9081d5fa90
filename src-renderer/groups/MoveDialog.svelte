<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Select from '../ui/Select.svelte';
  import { describeRows } from './lifecycle.ts';
  import { moveTools, type Load } from './moving.ts';

  const { load, close }: { load: Load; close: () => void } = $props();
  const groups = $derived(library.madeGroups.map(({ name }) => name).filter((name) => name !== load.from));
  /** Empty for a new group. */
  let chosen = $state(untrack(() => groups[0] ?? ''));
  let typed = $state('');

  async function submit(): Promise<void> {
    const group = chosen || typed.trim();
    if (!chosen) await ask('library.makeGroup', { group, tools: [] });
    await moveTools(load, group);
  }
</script>

<FormDialog
  title="{load.from ? 'Move' : 'Add'} {describeRows(load.rows)} to a group"
  description="A tool stays in its home, and keeps its connection. Agents with a grant on the group get it."
  action={load.from ? 'Move' : 'Add'}
  {submit}
  {close}
>
  {#if groups.length > 0}
    <Select
      label="Group"
      options={[...groups.map((name): [string, string] => [name, name]), ['', 'A new group']]}
      bind:value={chosen}
    />
  {/if}
  {#if !chosen}<Field label="Name of the new group" required bind:value={typed} />{/if}
</FormDialog>
