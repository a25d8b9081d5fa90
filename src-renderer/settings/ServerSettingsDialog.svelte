<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type Input, type ServerSettings } from '../app/api.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Columns from '../ui/Columns.svelte';
  import Field from '../ui/Field.svelte';
  import Fold from '../ui/Fold.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import CallLimits from './CallLimits.svelte';

  type Fields = Input<'library.configureServer'>;
  type TextKey = Exclude<keyof Fields, 'logBodies'>;

  const { stored, close }: { stored: ServerSettings; close: () => void } = $props();
  const { settings, defaults } = untrack(() => stored);
  const text = (key: TextKey): string => [settings[key] ?? []].flat().join(' ');
  let form = $state<Fields>({
    callsInFlight: text('callsInFlight'),
    callsPerMinute: text('callsPerMinute'),
    approvalSeconds: text('approvalSeconds'),
    requestBytes: text('requestBytes'),
    logBodies: settings.logBodies ?? false,
    publicUrl: text('publicUrl'),
    allowedOrigins: text('allowedOrigins'),
    oauthIssuer: text('oauthIssuer'),
    oauthAudience: text('oauthAudience'),
    oauthJwksUrl: text('oauthJwksUrl'),
  });
</script>

<FormDialog
  title="Server settings"
  description="They hold for every server of this library. An agent can have limits of its own."
  action="Save"
  submit={() => ask('library.configureServer', $state.snapshot(form))}
  {close}
>
  {#snippet children(failure)}
    {#snippet setting(key: TextKey, label: string, placeholder: unknown, hint?: string)}
      <Field {label} field={key} {failure} placeholder={String(placeholder)} {hint} bind:value={form[key]} />
    {/snippet}
    <CallLimits {defaults} {failure} bind:limits={form} />
    <Columns>
      {@render setting('approvalSeconds', 'Seconds to wait for approval', defaults.approvalSeconds)}
      {@render setting('requestBytes', 'Largest request in bytes', defaults.requestBytes)}
    </Columns>
    <Checkbox
      label="Log arguments and results"
      hint="They go into the activity’s file, with secrets masked. They may hold personal data."
      bind:checked={form.logBodies}
    />
    <Fold label="Callers from elsewhere" matters={!!(form.publicUrl || form.allowedOrigins)}>
      {@render setting('publicUrl', 'Public URL', 'https://tools.example.com/mcp', 'Where a proxy offers the server.')}
      {@render setting('allowedOrigins', 'Web origins', 'None', 'Pages that may call it. Put a space between two.')}
    </Fold>
    <Fold label="OAuth access tokens" matters={!!(form.oauthIssuer || form.oauthAudience || form.oauthJwksUrl)}>
      {@render setting(
        'oauthIssuer',
        'Issuer',
        'None',
        'Its tokens are taken too, for the agent that has their scope.',
      )}
      {@render setting('oauthAudience', 'Audience', 'The server’s URL')}
      {@render setting('oauthJwksUrl', 'URL of the issuer’s keys', 'As its metadata says')}
    </Fold>
  {/snippet}
</FormDialog>
