<script lang="ts">
  import { ask, on, type ServerState } from '../app/api.ts';
  import CopyButton from '../ui/CopyButton.svelte';

  const LOOKS = {
    starting: { tone: 'plain', title: 'MCP server starting' },
    serving: { tone: 'green', title: 'MCP server running' },
    failed: { tone: 'red', title: 'MCP server not running' },
  };

  let server = $state.raw<ServerState>({ status: 'starting' });
  const { tone, title } = $derived(LOOKS[server.status]);

  $effect(() => {
    void ask('app.server').then((state) => (server = state));
    return on('serverChanged', (state) => (server = state));
  });
</script>

<section class="small" role="status" aria-label="MCP server" data-tone={tone}>
  <div class="row">
    <span class="dot"></span>
    <div class="clip grow">
      <p class="title clip">{title}</p>
      {#if server.status === 'serving'}<p class="muted clip">{server.url.replace('http://', '')}</p>{/if}
    </div>
    {#if server.status === 'serving'}<CopyButton text={server.url} what="the server’s URL" />{/if}
  </div>
  {#if server.status === 'failed'}
    <p class="why">{server.message} The variable TOOLRACK_PORT sets the port.</p>
    <button onclick={() => ask('app.retryServer')}>Try again</button>
  {/if}
</section>

<style>
  section {
    padding: 0 8px 0 16px;
    border-top: 1px solid var(--line);

    &[data-tone='red'] {
      padding-bottom: 12px;
      background: var(--wash);
    }
  }
  .row {
    height: calc(var(--bar) - 1px);
    line-height: 1.35;
  }
  .dot {
    flex: none;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--fill);
  }
  .title {
    font-weight: 500;
  }
  .muted {
    font-size: 11px;
  }
  .why {
    margin: -6px 0 8px;
    overflow-wrap: anywhere;
  }
</style>
