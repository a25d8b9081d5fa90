<script lang="ts">
  import type { ConnectionView, GroupView } from '../app/api.ts';

  const { connection, group }: { connection: ConnectionView; group: GroupView } = $props();
  const { baseUrl, allowPrivate, auth, credentials, oauth, headers, timeoutSeconds, tls, command } =
    $derived(connection);
  const secrets = $derived([oauth?.secret, ...credentials.map(({ secret }) => secret)].filter((secret) => !!secret));
  const files = $derived([tls?.ca && 'a private authority', tls?.cert && 'a client certificate'].filter(Boolean));
</script>

{#snippet fact(name: string, value: string)}
  {#if value}
    <dt>{name}</dt>
    <dd>{value}</dd>
  {/if}
{/snippet}

<dl class="facts">
  {#if command}
    <dt>Command</dt>
    <dd><code>{command.line}</code></dd>
  {:else}
    {@render fact(group.isMcp ? 'URL' : 'Base URL', baseUrl ?? (group.hints.servers.join(', ') || 'None'))}
    {@render fact('Addresses', allowPrivate ? 'Public and private' : 'Public only')}
    {@render fact('Auth', auth.length > 0 ? `Sends ${auth.join('; ')}` : 'None')}
  {/if}
  {#each secrets as { env }, index (index)}
    {@render fact('Secret', env ? `In the variable ${env}` : 'In the keychain')}
  {/each}
  {@render fact('Headers', headers.map(({ name }) => name).join(', '))}
  {@render fact('Timeout', timeoutSeconds ? `${timeoutSeconds} s` : '')}
  {@render fact('TLS', files.length > 0 ? `With ${files.join(' and ')}` : '')}
</dl>
