<!-- @component One of a connection's secrets, and where in a request it goes. -->
<script lang="ts">
  import type { Failure } from '../app/api.ts';
  import Columns from '../ui/Columns.svelte';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';
  import type { ConnectionForm } from './form.svelte.ts';
  import OAuthFields from './OAuthFields.svelte';
  import SecretField from './SecretField.svelte';
  import type { Auth } from './secrets.ts';

  const PLACES: [Auth, string][] = [
    ['bearer', 'Bearer token'],
    ['basic', 'User and password'],
    ['header', 'Key in a header'],
    ['query', 'Key in the query'],
    ['cookie', 'Key in a cookie'],
  ];
  const NAME_LABELS: Partial<Record<Auth, string>> = {
    header: 'Header name',
    query: 'Query parameter name',
    cookie: 'Cookie name',
  };

  const { form, index, failure }: { form: ConnectionForm; index: number; failure: Failure | undefined } = $props();
  const { hints } = $derived(form);
  const fields = $derived(form.credentials[index]!);
  const isAlone = $derived(form.credentials.length === 1);
  const options = $derived.by(() => {
    const schemes = hints.schemes.map(({ id, place }): [Auth, string] => [`scheme ${id}`, `${id}: ${place}`]);
    const all: ([Auth, string] | false)[] = [
      (fields.auth === 'document' || (isAlone && hints.auth.length > 0)) && ['document', 'As the document says'],
      ...schemes.filter(([auth]) => !isAlone || auth === fields.auth),
      ...PLACES,
      index === 0 && ['oauth', 'OAuth'],
      isAlone && ['none', 'None'],
    ];
    return all.filter((option) => option !== false);
  });
  const nameLabel = $derived(NAME_LABELS[fields.auth]);
  const isBasic = $derived(fields.auth === 'basic' || (fields.auth === 'document' && hints.isBasic));
  // A prefix that is stored or typed stays in view, whatever it goes with.
  const hadPrefix = $derived(form.stored?.credentials.some(({ prefix }) => prefix !== undefined));
  const stored = $derived(form.storedSecret(fields));
  /** Saving confirms a variable for where the connection leads, so that must be in view. */
  const reach = $derived(
    fields.keptIn === 'environment' && !form.baseUrl && form.canUseServers
      ? `It goes to ${hints.servers.join(', ')}.`
      : '',
  );
</script>

<Select
  label="Auth"
  bind:value={fields.auth}
  {options}
  hint={fields.auth === 'document' ? `Sent as ${hints.auth.join(', or as ')}.` : undefined}
/>
{#if fields.auth === 'oauth'}
  <OAuthFields {form}>
    <SecretField
      label="Client secret"
      field="client secret"
      placeholder={form.oauth.flow === 'authorization-code' ? 'If the client has one' : undefined}
      note={reach}
      {stored}
      {failure}
      bind:fields={form.credentials[index]!}
    />
  </OAuthFields>
{:else if fields.auth !== 'none'}
  {#if nameLabel || hadPrefix || fields.prefix}
    <Columns>
      {#if nameLabel}<Field label={nameLabel} required bind:value={fields.name} />{/if}
      <Field label="Text before the key" placeholder="None" bind:value={fields.prefix} />
    </Columns>
  {/if}
  <SecretField
    field="secret {index - (form.auth === 'oauth' ? 1 : 0)}"
    placeholder={isBasic ? 'user:password' : 'The API’s key or token'}
    note="{isBasic ? 'It has the form user:password.' : ''} {reach}"
    {stored}
    {failure}
    bind:fields={form.credentials[index]!}
  />
{/if}
