<script lang="ts">
  import type { Failure, ServerSettings } from '../app/api.ts';
  import Columns from '../ui/Columns.svelte';
  import Field from '../ui/Field.svelte';

  interface Props {
    limits: Record<'callsInFlight' | 'callsPerMinute', string>;
    defaults: ServerSettings['defaults'];
    failure: Failure | undefined;
  }

  let { limits = $bindable(), defaults, failure }: Props = $props();
</script>

<Columns>
  <Field
    label="Calls at one time"
    field="callsInFlight"
    {failure}
    placeholder={String(defaults.callsInFlight ?? '')}
    bind:value={limits.callsInFlight}
  />
  <Field
    label="Calls a minute"
    field="callsPerMinute"
    {failure}
    placeholder={String(defaults.callsPerMinute ?? 'No limit')}
    bind:value={limits.callsPerMinute}
  />
</Columns>
