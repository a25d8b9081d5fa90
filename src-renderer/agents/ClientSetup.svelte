<script lang="ts">
  import { ask } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import Copyable from '../ui/Copyable.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import ClientDialog from './ClientDialog.svelte';

  const PLACEHOLDER = 'YOUR_TOKEN';

  const { agent, token }: { agent: string; token?: string } = $props();

  const entries = new Query(() => ask('app.clientEntries', { agent, token: token ?? PLACEHOLDER }));
  let chosen = $state('Claude Code');
  const entry = $derived(entries.value?.find(({ client }) => client === chosen));
  let dialog = $state<'connect' | 'undo'>();
  /** It is about the chosen client, and goes with it. */
  let news = $derived.by<string | undefined>(() => void chosen);
</script>

<section class="sheet" aria-label="Client configuration">
  <FailureNotice of={entries.failure} />
  {#if entry}
    <Select label="Client" bind:value={chosen} options={entries.value!.map(({ client }) => [client, client])} />
    <div class="stack">
      <div class="row wrap">
        <button class="primary" onclick={() => (dialog = 'connect')}>Set up {entry.client}</button>
        <button class="quiet" onclick={() => (dialog = 'undo')}>Undo a set-up</button>
      </div>
      {#if news}
        <div role="status"><Notice kind="info">{news}</Notice></div>
      {:else}
        <p class="small muted">You see the change first. It needs no token, and works while Toolrack is closed.</p>
      {/if}
    </div>
    <div class="stack">
      <h3>Or by hand</h3>
      {#if token}
        <Notice kind="warning">This token is shown only now. Copy it, or the configuration, before you leave.</Notice>
        <Copyable text={token} what="token" />
      {/if}
      <p>Merge this into <code>{entry.file}</code>, then restart {entry.client}.</p>
      <Copyable text={entry.text} what="configuration" />
      <p class="small muted">
        {#if !entry.usesToken}
          {entry.client} starts Toolrack’s command itself. It needs no token, and this window need not be open.
        {:else if token}
          The server runs while Toolrack is open.
        {:else}
          Put the agent’s token in place of <code>{PLACEHOLDER}</code>. Toolrack keeps only its hash: if it is lost,
          rotate it.
        {/if}
      </p>
    </div>
  {/if}
</section>

{#if dialog && entry}
  <ClientDialog
    {agent}
    client={entry.id}
    title={entry.client}
    undo={dialog === 'undo'}
    done={(text) => (news = text)}
    close={() => (dialog = undefined)}
  />
{/if}
