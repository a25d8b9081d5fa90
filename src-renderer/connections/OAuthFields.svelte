<script lang="ts">
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';
  import type { ConnectionForm } from './form.svelte.ts';
  import type { OAuthFields } from './oauth.ts';

  const FLOWS: [OAuthFields['flow'], string][] = [
    ['authorization-code', 'Sign in with a browser'],
    ['client-credentials', 'Client credentials'],
  ];
  const placeholder = 'As the document says';

  const { form }: { form: ConnectionForm } = $props();
  const { oauth } = $derived(form);
</script>

<div>
  <Select label="Flow" options={FLOWS} bind:value={oauth.flow} />
  <Field label="Client ID" required bind:value={oauth.clientId} />
  <Field label="Token URL" {placeholder} bind:value={oauth.tokenUrl} />
  <Field label="Scopes" placeholder="What the tools need" bind:value={oauth.scopes} />
  {#if oauth.flow === 'authorization-code'}
    <Field label="Authorization URL" {placeholder} bind:value={oauth.authorizationUrl} />
    <Field label="Redirect URI" placeholder="A free port on 127.0.0.1" bind:value={oauth.redirectUri} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
