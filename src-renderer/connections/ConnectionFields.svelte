<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { Failure } from '../app/api.ts';
  import AddButton from '../ui/AddButton.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Field from '../ui/Field.svelte';
  import Fold from '../ui/Fold.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Pairs from '../ui/Pairs.svelte';
  import CredentialFields from './CredentialFields.svelte';
  import type { ConnectionForm } from './form.svelte.ts';
  import PemField from './PemField.svelte';
  import { hasStoredSecret } from './secrets.ts';
  import TimeoutField from './TimeoutField.svelte';

  const { form, failure, isMcp }: { form: ConnectionForm; failure: Failure | undefined; isMcp?: boolean } = $props();
  const { servers, basePath = '' } = $derived(form.hints);
  const baseUrlHint = $derived.by(() => {
    if (isMcp) return 'The server’s whole address, which often ends in /mcp.';
    if (form.canUseServers && form.baseUrl === '') return 'Leave it empty to use the document’s own servers.';
    return `Where the API runs. Include its base path${basePath && `, which the document gives as ${basePath}`}.`;
  });
</script>

<Field
  label={isMcp ? 'URL' : 'Base URL'}
  field="baseUrl"
  {failure}
  bind:value={form.baseUrl}
  placeholder={servers[0] ?? `https://example.com${isMcp ? '/mcp' : basePath}`}
  hint={baseUrlHint}
/>
<Checkbox
  label="Allow private addresses"
  hint="Needed for an API on this computer or on your own network."
  bind:checked={form.allowPrivate}
/>
<CredentialFields {form} index={0} {failure} />
{#each form.credentials.slice(1) as fields, before (fields)}
  <div class="further stack" role="group" aria-label="Secret {before + 2}">
    <div class="remove">
      <IconButton label="Remove secret {before + 2}" Icon={X} onclick={() => form.credentials.splice(before + 1, 1)} />
    </div>
    <CredentialFields {form} index={before + 1} {failure} />
  </div>
{/each}
{#if form.auth !== 'none'}
  <div class="add"><AddButton label="Add another secret" onclick={() => form.addCredential()} /></div>
{/if}
<Pairs
  label="Headers"
  noun="header"
  example="X-Api-Version"
  placeholder={(pair) => (hasStoredSecret(pair, form.stored?.headers) ? 'Stored' : 'Value')}
  hint="Sent with every request. A value that looks like a credential goes into the keychain."
  fault={failure?.field === 'headers' ? failure.message : undefined}
  bind:pairs={form.headers}
/>
<Fold label="Timeout and TLS" matters={[form.timeout, ...Object.values(form.tls)].some(Boolean)}>
  <TimeoutField {failure} bind:value={form.timeout} />
  <PemField label="Certificate authority" bind:value={form.tls.ca} />
  <PemField label="Client certificate" bind:value={form.tls.cert} />
  <PemField label="Client key" bind:value={form.tls.key} />
</Fold>

<style>
  .further {
    position: relative;
    gap: 14px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .remove {
    position: absolute;
    top: 5px;
    right: 5px;
  }
  .add {
    display: flex;
    margin-top: -12px;
  }
</style>
