<!-- @component A client's entry, to set it up by hand. A token is on the page only once a person asks for HTTP. -->
<script lang="ts" module>
  export const PLACEHOLDER = 'YOUR_TOKEN';
</script>

<script lang="ts">
  import type { ClientEntry } from '../app/api.ts';
  import Copyable from '../ui/Copyable.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segments from '../ui/Segments.svelte';

  const WAYS = ['Over stdio', 'Over HTTP'] as const;

  const { entry, token, tokenEnv }: { entry: ClientEntry; token?: string; tokenEnv?: string } = $props();
  let way = $state<(typeof WAYS)[number]>('Over stdio');
</script>

{#snippet paste(text: string)}
  <p>Merge this into <code>{entry.file}</code>, then restart {entry.title}.</p>
  <Copyable {text} what="configuration" />
{/snippet}

<div class="stack">
  <div class="row">
    <h3 class="grow">Or by hand</h3>
    {#if entry.http}<Segments label="How the client connects" options={WAYS} bind:value={way} />{/if}
  </div>
  {#if way === 'Over stdio' || !entry.http}
    {#if token && entry.http}<p class="small muted">
        The new token is under “Over HTTP” until you leave this page.
      </p>{/if}
    {@render paste(entry.stdio)}
  {:else}
    {#if token}
      <Notice kind="warning">This token is shown only now. Copy it, or the configuration, before you leave.</Notice>
      <Copyable text={token} what="token" />
    {/if}
    {@render paste(entry.http.replace(PLACEHOLDER, token ?? PLACEHOLDER))}
    <p class="small muted">
      The server runs while Toolrack is open.
      {#if tokenEnv}
        Put the value of <code>{tokenEnv}</code> in place of <code>{PLACEHOLDER}</code>.
      {:else if !token}
        Put the agent’s token in place of <code>{PLACEHOLDER}</code>. If it is lost, rotate it.
      {/if}
    </p>
  {/if}
</div>
