<script lang="ts">
  import { Pencil, Plus, Star, Trash } from '@lucide/svelte';
  import { ask, type GroupView } from '../app/api.ts';
  import { history } from '../history/history.svelte.ts';
  import ConfirmByName from '../ui/ConfirmByName.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import ConnectionDialog from './ConnectionDialog.svelte';
  import ConnectionFacts from './ConnectionFacts.svelte';
  import SignIn from './SignIn.svelte';

  const { group }: { group: GroupView } = $props();
  /** `name` is empty for a new connection. */
  let dialog = $state.raw<{ kind: 'edit' | 'use' | 'remove'; name: string }>();
  const close = (): void => (dialog = undefined);

  function makeDefault(name: string): Promise<void> {
    const before = { group: group.name, name: group.connections[0]!.name };
    return history.perform(`Made ${name} the default`, async () => {
      await ask('library.useConnection', { ...before, name });
      return () => ask('library.useConnection', before);
    });
  }

  function remove(name: string): Promise<void> {
    return history.perform(`Removed ${name}`, () => ask('library.removeConnection', { group: group.name, name }));
  }
</script>

<div class="sheet">
  {#each group.connections as connection, index (connection.name)}
    {const { name } = $derived(connection)}
    <section class="stack" aria-label="Connection {name}">
      <div class="title row">
        <strong class="clip">{name}</strong>
        {#if index === 0 && group.connections.length > 1}<span class="tag" data-tone="accent">
            used by default
          </span>{/if}
        <span class="grow"></span>
        {#if index > 0}
          <IconButton label="Make it the default" Icon={Star} onclick={() => (dialog = { kind: 'use', name })} />
          <IconButton label="Remove the connection" Icon={Trash} onclick={() => (dialog = { kind: 'remove', name })} />
        {/if}
        <IconButton label="Change the connection" Icon={Pencil} onclick={() => (dialog = { kind: 'edit', name })} />
      </div>
      {#each connection.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
      <ConnectionFacts {connection} {group} />
      {#if connection.oauth?.flow === 'authorization-code'}<SignIn group={group.name} {name} />{/if}
    </section>
  {/each}
  <div><button onclick={() => (dialog = { kind: 'edit', name: '' })}><Plus />Add a connection</button></div>
</div>

{#if dialog?.kind === 'edit'}
  <ConnectionDialog {group} name={dialog.name} {close} />
{:else if dialog?.kind === 'use'}
  <FormDialog
    title="Make {dialog.name} the default?"
    description="Every agent whose grant names no connection goes there from its next call."
    action="Make it the default"
    submit={() => makeDefault(dialog!.name)}
    {close}
  />
{:else if dialog}
  <ConfirmByName
    name={dialog.name}
    action="Remove"
    description="Its secrets go too. This cannot be undone."
    submit={() => remove(dialog!.name)}
    {close}
  />
{/if}

<style>
  .sheet {
    gap: 12px;
  }
  section {
    padding: 4px 12px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .title {
    gap: 0;
    height: 28px;
    margin: 0 -8px -4px 0;
  }
  strong {
    margin-right: 8px;
  }
</style>
