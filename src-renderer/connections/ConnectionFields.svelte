<script lang="ts">
  import type { Failure } from '../app/api.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';
  import type { Auth, ConnectionForm } from './form.svelte.ts';
  import HeaderFields from './HeaderFields.svelte';
  import OAuthFields from './OAuthFields.svelte';
  import SecretFields from './SecretFields.svelte';

  const AUTHS: [Auth, string][] = [
    ['document', 'As the document says'],
    ['bearer', 'Bearer token'],
    ['basic', 'Basic (user and password)'],
    ['header', 'Key in a header'],
    ['query', 'Key in the query'],
    ['cookie', 'Key in a cookie'],
    ['oauth', 'OAuth'],
    ['none', 'None'],
  ];
  const NAME_LABELS: Partial<Record<Auth, string>> = {
    header: 'Header name',
    query: 'Query parameter name',
    cookie: 'Cookie name',
  };

  const { form, failure, isMcp }: { form: ConnectionForm; failure: Failure | undefined; isMcp?: boolean } = $props();
  const { servers, auth, basePath = '' } = $derived(form.hints);
  const nameLabel = $derived(NAME_LABELS[form.auth]);
  const baseUrlHint = $derived.by(() => {
    if (isMcp) return 'The server’s whole address, which often ends in /mcp.';
    if (form.canUseServers && form.baseUrl === '') return 'Leave it empty to use the document’s own servers.';
    return `Where the API runs. Include its base path${basePath && `, which the document gives as ${basePath}`}.`;
  });
</script>

<Field
  label="Base URL"
  field="baseUrl"
  {failure}
  bind:value={form.baseUrl}
  placeholder={servers[0] ?? `https://example.com${basePath}`}
  hint={baseUrlHint}
/>
<Checkbox
  label="Allow private addresses"
  hint="Needed for an API on this computer or on your own network."
  bind:checked={form.allowPrivate}
/>
<Select
  label="Auth"
  bind:value={form.auth}
  options={auth.length > 0 ? AUTHS : AUTHS.slice(1)}
  hint={form.auth === 'document' ? `Sent as ${auth.join(', or ')}.` : undefined}
/>
{#if nameLabel}<Field label={nameLabel} required bind:value={form.authName} />{/if}
{#if form.auth === 'oauth'}<OAuthFields {form} />{/if}
{#if form.auth !== 'none'}<SecretFields {form} {failure} />{/if}
<HeaderFields {form} {failure} />
