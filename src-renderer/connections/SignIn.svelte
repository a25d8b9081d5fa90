<script lang="ts">
  import { ask } from '../app/api.ts';
  import { Query, Task } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Notice from '../ui/Notice.svelte';

  const { group, name }: { group: string; name: string } = $props();
  const hasTokens = new Query(() => (library.track(), ask('library.hasTokens', { group, name })));
  const task = new Task();
  /** The provider's page, while a person is there. */
  let url = $state<string>();
  let renews = $state(true);

  async function signIn(): Promise<void> {
    url = await ask('library.startSignIn', { group, name });
    ({ renews } = await ask('library.awaitSignIn').finally(() => (url = undefined)));
  }

  const signOut = (): Promise<void> => ask('library.signOut', { group, name });
  const run = (work: () => Promise<void>): Promise<void> => task.run(() => work().then(() => library.refresh()));
</script>

<div class="row" role="status">
  {#if url}
    <span class="muted grow">Sign in in your browser.</span>
    <CopyButton text={url} what="the sign-in address" />
    <button onclick={() => ask('library.cancelSignIn')}>Cancel</button>
  {:else if hasTokens.value}
    <span class="tag" data-tone="green">signed in</span><span class="grow"></span>
    <button disabled={task.busy} onclick={() => run(signOut)}>Sign out</button>
  {:else if hasTokens.value === false}
    <span class="tag" data-tone="amber">not signed in</span><span class="grow"></span>
    <button class="primary" disabled={task.busy} onclick={() => run(signIn)}>Sign in</button>
  {/if}
</div>
<FailureNotice of={task.failure ?? hasTokens.failure} />
{#if hasTokens.value && !renews}
  <Notice kind="warning">
    No refresh token came, so this ends when its token does. The scope offline_access may help.
  </Notice>
{/if}
