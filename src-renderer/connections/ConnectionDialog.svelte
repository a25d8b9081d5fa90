<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type GroupView } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import ConnectionFields from './ConnectionFields.svelte';
  import { ConnectionForm } from './form.svelte.ts';

  /** `name` is empty for a new connection. */
  const { group, name, close }: { group: GroupView; name: string; close: () => void } = $props();
  const form = untrack(
    () => new ConnectionForm(group.hints, () => group.connections.find((each) => each.name === name)),
  );
  let typed = $state('');

  async function submit(): Promise<void> {
    await ask('library.saveConnection', {
      group: group.name,
      name: name || typed.trim(),
      isNew: !name,
      connection: form.choice(),
    });
    await library.refresh();
  }
</script>

<FormDialog
  title={name ? `Connection ${name} of ${group.name}` : `Add a connection to ${group.name}`}
  description={name
    ? 'Agents use it from their next call.'
    : 'Another deployment of the same API. A grant can name it.'}
  action="Save"
  {submit}
  {close}
>
  {#snippet children(failure)}
    {#if !name}<Field label="Name" required placeholder="staging" bind:value={typed} />{/if}
    <ConnectionFields {form} {failure} isMcp={group.isMcp} />
  {/snippet}
</FormDialog>
