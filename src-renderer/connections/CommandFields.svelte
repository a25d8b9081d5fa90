<script lang="ts">
  import type { Failure } from '../app/api.ts';
  import Columns from '../ui/Columns.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import Pairs, { type Pair } from '../ui/Pairs.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import type { CommandForm } from './command-form.svelte.ts';
  import { hasStoredSecret } from './secrets.ts';
  import TimeoutField from './TimeoutField.svelte';

  const { form, failure }: { form: CommandForm; failure: Failure | undefined } = $props();
  const placeholder = (pair: Pair): string =>
    hasStoredSecret(pair, form.hiddenVariables) ? 'Stored' : 'From Toolrack’s environment';
</script>

<Field label="Program" required placeholder="npx" bind:value={form.program} />
<TextArea label="Arguments" class="mono" hint="One on each line. No shell reads them." bind:value={form.args} />
<Pairs
  label="Environment"
  noun="variable"
  example="API_TOKEN"
  {placeholder}
  hint="A value that looks like a credential goes into the keychain."
  bind:pairs={form.env}
/>
<Columns>
  <Field label="Working folder" placeholder="Your home folder" bind:value={form.cwd} />
  <TimeoutField {failure} bind:value={form.timeout} />
</Columns>
{#if form.shown}
  <div {@attach (notice) => notice.scrollIntoView()}>
    <Notice kind="warning">
      This will run as you, whenever its tools are listed or called: <code>{form.shown}</code>
    </Notice>
  </div>
{/if}
