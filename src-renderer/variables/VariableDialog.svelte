<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type Result } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import SecretField from '../connections/SecretField.svelte';
  import { secretChoice, secretFieldsOf } from '../connections/secrets.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Segments from '../ui/Segments.svelte';

  const KINDS = ['Plain text', 'A secret'] as const;

  const { stored, close }: { stored?: Result<'library.variables'>[number]; close: () => void } = $props();
  const storedSecret = $derived(stored?.secret ? stored : undefined);
  const form = $state(
    untrack(() => ({
      name: stored?.name ?? '',
      kind: KINDS[stored?.secret ? 1 : 0],
      value: stored?.value ?? '',
      secret: secretFieldsOf(storedSecret),
      origins: stored?.origins?.join(' ') ?? '',
    })),
  );

  async function submit(): Promise<void> {
    const name = form.name.trim();
    const origins = form.origins.match(/[^\s,]+/g) ?? [];
    const secret = secretChoice(form.secret, storedSecret);
    await ask(
      'library.setVariable',
      form.kind === 'A secret' ? { name, secret, origins } : { name, value: form.value },
    );
    await library.refresh();
  }
</script>

<FormDialog
  title={stored ? `Change ${stored.name}` : 'Add a variable'}
  description="Tools use it from their next call."
  action="Save"
  {submit}
  {close}
>
  {#if !stored}<Field label="Name" required placeholder="account_id" bind:value={form.name} />{/if}
  {#if !storedSecret}<Segments label="Kind" options={KINDS} bind:value={form.kind} />{/if}
  {#if form.kind === 'Plain text'}
    <Field label="Value" bind:value={form.value} />
  {:else}
    <SecretField stored={storedSecret} bind:fields={form.secret} />
    <Field
      label="Origins"
      placeholder="https://api.example.com"
      hint="It is sent to these and no others. Put a space between two."
      bind:value={form.origins}
    />
  {/if}
</FormDialog>
