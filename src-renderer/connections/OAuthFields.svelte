<script lang="ts">
  import type { Snippet } from 'svelte';
  import Columns from '../ui/Columns.svelte';
  import Field from '../ui/Field.svelte';
  import Fold from '../ui/Fold.svelte';
  import Pairs from '../ui/Pairs.svelte';
  import Select from '../ui/Select.svelte';
  import type { ConnectionForm } from './form.svelte.ts';
  import type { OAuthFields } from './oauth.ts';

  const FLOWS: [OAuthFields['flow'], string][] = [
    ['authorization-code', 'Sign in with a browser'],
    ['client-credentials', 'Client credentials'],
  ];
  const CLIENT_AUTHS: [OAuthFields['clientAuth'], string][] = [
    ['basic', 'In the Authorization header'],
    ['post', 'In the request’s body'],
  ];
  const placeholder = 'As the document says';

  /** `children` is the field of the client secret. */
  const { form, children }: { form: ConnectionForm; children: Snippet } = $props();
  const { oauth } = $derived(form);
  const isCode = $derived(oauth.flow === 'authorization-code');
</script>

<Columns>
  <Select label="Flow" options={FLOWS} bind:value={oauth.flow} />
  <Field label="Client ID" required bind:value={oauth.clientId} />
</Columns>
{@render children()}
{#if isCode}<Field label="Authorization URL" {placeholder} bind:value={oauth.authorizationUrl} />{/if}
<Field label="Token URL" {placeholder} bind:value={oauth.tokenUrl} />
<Field label="Scopes" placeholder="What the tools need" bind:value={oauth.scopes} />
<Fold
  label="More for the provider"
  matters={!!(oauth.refreshUrl || oauth.redirectUri) || oauth.clientAuth === 'post' || oauth.parameters.length > 0}
>
  {#if isCode}
    <Field label="Redirect URI" placeholder="A free port on 127.0.0.1" bind:value={oauth.redirectUri} />
    <Field label="Refresh URL" placeholder="The token URL" bind:value={oauth.refreshUrl} />
  {/if}
  <Select label="Where the client secret goes" options={CLIENT_AUTHS} bind:value={oauth.clientAuth} />
  <Pairs label="Parameters" noun="parameter" example="audience" bind:pairs={oauth.parameters} />
</Fold>
