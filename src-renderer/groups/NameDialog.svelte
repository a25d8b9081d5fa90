<!-- @component Makes a group by hand or, given one, renames it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';

  const { group, close }: { group?: string; close: () => void } = $props();
  let typed = $state(untrack(() => group ?? ''));

  async function submit(): Promise<void> {
    const name = typed.trim();
    await (group
      ? ask('library.renameGroup', { group, to: name })
      : ask('library.makeGroup', { group: name, tools: [] }));
    await library.refresh();
    navigation.place = { page: 'group', name };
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
