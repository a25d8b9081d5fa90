<!-- @component Lists and calls tools as an agent's client would. Leaving it ends the session and forgets the token. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Segments from '../ui/Segments.svelte';
  import { plural } from '../ui/text.ts';
  import TestedTools from './TestedTools.svelte';

  const WAYS = ['Over stdio', 'Over HTTP'] as const;

  /** `fresh` is the agent's token, while it is still on the page. */
  const { agent, fresh }: { agent: string; fresh?: string } = $props();
  const task = new Task();
  let way = $state<(typeof WAYS)[number]>('Over stdio');
  let ownUrl = $state('');
  let url = $derived(ownUrl);
  // The agent's own token is not offered to another address.
  let token = $derived(url === ownUrl ? (untrack(() => fresh) ?? '') : '');
  let tools = $state.raw<string[]>();

  $effect(() => {
    void ask('app.server').then((server) => server.status === 'serving' && (ownUrl = server.url));
    return () => void ask('library.closeTest');
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      tools = await ask('library.openTest', way === 'Over stdio' ? { agent } : { url, token });
    });
  }

  function disconnect(): void {
    tools = undefined;
    void ask('library.closeTest');
  }
</script>

<section class="sheet" aria-label="Connect and test">
  {#if tools}
    <div class="row">
      <span class="tag" data-tone="green">connected</span>
      <span class="muted clip grow" title={way === 'Over HTTP' ? url : undefined}>
        {plural(tools.length, 'tool')} over {way === 'Over stdio' ? 'stdio' : 'HTTP'}
      </span>
      <button onclick={disconnect}>Disconnect</button>
    </div>
    {#if tools.length > 0}<TestedTools names={tools} />{/if}
  {:else}
    <form class="stack loose" {onsubmit}>
      <p class="muted">See what {agent} sees. Grants and approval hold as they do for its client.</p>
      <Segments label="Transport" options={WAYS} bind:value={way} />
      {#if way === 'Over HTTP'}
        <Field label="URL" required bind:value={url} hint="This app’s server, or another deployment’s." />
        <Field
          label="Token"
          type="password"
          required
          bind:value={token}
          hint="It stays in memory, until you leave this tab."
        />
      {:else}
        <p class="small muted">Starts Toolrack’s command as a client does. It needs no token.</p>
      {/if}
      <FailureNotice of={task.failure} />
      <div><button class="primary" disabled={task.busy}>{task.busy ? 'Connecting…' : 'Connect'}</button></div>
    </form>
  {/if}
</section>
