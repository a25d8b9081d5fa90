<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type GroupView } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import FormDialog from '../ui/FormDialog.svelte';
  import ConnectionFields from './ConnectionFields.svelte';
  import { ConnectionForm } from './form.svelte.ts';

  const { group, close }: { group: GroupView; close: () => void } = $props();
  const form = untrack(() => new ConnectionForm(group.hints, () => group.connection));

  async function submit(): Promise<void> {
    await ask('library.updateConnection', { group: group.name, connection: form.choice() });
    await library.refresh();
  }
</script>

<FormDialog
  title="Connection of {group.name}"
  description="Agents use it from their next call."
  action="Save"
  {submit}
  {close}
>
  {#snippet children(failure)}<ConnectionFields {form} {failure} />{/snippet}
</FormDialog>
