<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type GroupView } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { CommandForm } from './command-form.svelte.ts';
  import CommandFields from './CommandFields.svelte';
  import ConnectionFields from './ConnectionFields.svelte';
  import { ConnectionForm } from './form.svelte.ts';

  /** `name` is empty for a new connection. */
  const { group, name, close }: { group: GroupView; name: string; close: () => void } = $props();
  const stored = $derived(group.connections.find((each) => each.name === name));
  // A new connection is of the same kind as the group's first.
  const form = untrack(() =>
    (stored ?? group.connections[0]!).command ? new CommandForm(stored) : new ConnectionForm(group.hints, () => stored),
  );
  let typed = $state('');

  async function submit(): Promise<'stay' | undefined> {
    if (form instanceof CommandForm && !form.shown) return form.show().then(() => 'stay');
    const which = { group: group.name, name: name || typed.trim() };
    await ask('library.saveConnection', { ...which, isNew: !name, reach: form.choice() });
    await library.refresh();
  }
</script>

<FormDialog
  title={name ? `Change the connection “${name}” of ${group.name}` : `Add a connection to ${group.name}`}
  description={name
    ? 'Agents use it from their next call.'
    : 'Another deployment of the same API. A grant can name it.'}
  action={form instanceof CommandForm && !form.shown ? 'Show the command' : 'Save'}
  {submit}
  {close}
>
  {#snippet children(failure)}
    {#if !name}<Field label="Name" required placeholder="staging" bind:value={typed} />{/if}
    {#if form instanceof CommandForm}
      <CommandFields {form} {failure} />
    {:else}
      <ConnectionFields {form} {failure} isMcp={group.isMcp} />
    {/if}
  {/snippet}
</FormDialog>
