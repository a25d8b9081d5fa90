<!-- @component Makes a group by hand or, given one, renames it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { history } from '../history/history.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';

  const { group, close }: { group?: string; close: () => void } = $props();
  let typed = $state(untrack(() => group ?? ''));

  async function showAfter(change: Promise<void>, name: string): Promise<void> {
    await change;
    await library.refresh();
    navigation.place = { page: 'group', name };
  }

  const rename = (from: string, to: string): Promise<void> =>
    showAfter(ask('library.renameGroup', { group: from, to }), to);

  function submit(): Promise<void> {
    const [from, name] = [group, typed.trim()];
    if (from === undefined) return showAfter(ask('library.makeGroup', { group: name, tools: [] }), name);
    // As a step of the history, since the steps before it know the group by its old name.
    return history.perform(`Renamed ${from} to ${name}`, () => rename(from, name).then(() => () => rename(name, from)));
  }
</script>

<FormDialog
  title={group ? `Rename ${group}` : 'Make a group'}
  description={group
    ? 'Grants follow. Agents see the tools of a home under its new name.'
    : 'It gathers tools from any source, to grant them together.'}
  action={group ? 'Rename' : 'Make the group'}
  ready={typed.trim() !== '' && typed !== group}
  {submit}
  {close}
>
  <Field label="Name" placeholder="support" bind:value={typed} />
</FormDialog>
