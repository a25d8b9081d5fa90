<script lang="ts">
  import { Undo2 } from '@lucide/svelte';
  import { ask, type AgentView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import ClientDialog from './ClientDialog.svelte';
  import EntryToPaste, { PLACEHOLDER } from './EntryToPaste.svelte';

  const { agent, token }: { agent: AgentView; token?: string } = $props();

  const stamp = $derived(agent.stamp);
  const clients = new Query(async () => {
    void stamp;
    const server = await ask('app.server');
    const url = server.status === 'serving' ? server.url : undefined;
    return ask('library.clientEntries', { agent: agent.name, url, placeholder: PLACEHOLDER });
  });
  let chosen = $state('Claude Code');
  const entry = $derived(clients.value?.entries.find(({ title }) => title === chosen));
  let dialog = $state<'connect' | 'undo'>();
  /** It is about the chosen client, and goes with it. */
  let news = $derived.by<string | undefined>(() => void chosen);
</script>

<section class="sheet" aria-label="Client configuration">
  <FailureNotice of={clients.failure} />
  {#if clients.value && entry}
    {const { entries, variables } = $derived(clients.value)}
    <div class="stack">
      <Select label="Client" bind:value={chosen} options={entries.map(({ title }) => [title, title])} />
      <div class="row wrap">
        <button class="primary" onclick={() => (dialog = 'connect')}>Set up {entry.title}</button>
        <button class="quiet" onclick={() => (dialog = 'undo')}><Undo2 />Undo a set-up</button>
      </div>
      {#if news}
        <div role="status"><Notice kind="success">{news}</Notice></div>
      {:else}
        <p class="small muted">You see the change first. It needs no token, and works while Toolrack is closed.</p>
      {/if}
      {#if variables.length > 0}
        <Notice kind="info">
          Its tools read secrets from <code>{variables.join(', ')}</code>, which must be set where {entry.title} starts.
        </Notice>
      {/if}
    </div>
    <EntryToPaste {entry} {token} tokenEnv={agent.tokenEnv} />
  {/if}
</section>

{#if dialog && entry}
  <ClientDialog
    agent={agent.name}
    client={entry}
    undo={dialog === 'undo'}
    done={(text) => (news = text)}
    close={() => (dialog = undefined)}
  />
{/if}
