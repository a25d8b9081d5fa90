<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type Result } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Select from '../ui/Select.svelte';

  type Kind = 'plain' | 'keychain' | 'environment';
  const KINDS: [Kind, string][] = [
    ['plain', 'Plain text'],
    ['keychain', 'Secret, in the keychain'],
    ['environment', 'Secret, in an environment variable'],
  ];

  const { stored, close }: { stored?: Result<'library.variables'>[number]; close: () => void } = $props();
  const form = $state(
    untrack(() => ({
      name: stored?.name ?? '',
      kind: (stored?.env ? 'environment' : stored?.secret ? 'keychain' : 'plain') as Kind,
      value: stored?.value ?? '',
      secret: '',
      env: stored?.env ?? '',
      origins: stored?.origins?.join(' ') ?? '',
    })),
  );

  async function submit(): Promise<void> {
    const name = form.name.trim();
    const secret = form.kind === 'keychain' ? { value: form.secret } : { env: form.env.trim() };
    const origins = form.origins.match(/[^\s,]+/g) ?? [];
    await ask('library.setVariable', form.kind === 'plain' ? { name, value: form.value } : { name, secret, origins });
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
  <Select label="Kind" options={stored?.secret ? KINDS.slice(1) : KINDS} bind:value={form.kind} />
  {#if form.kind === 'plain'}
    <Field label="Value" bind:value={form.value} />
  {:else}
    {#if form.kind === 'keychain'}
      <Field
        label="Secret"
        type="password"
        required
        hint="It is never shown again. Enter it anew to change its origins."
        bind:value={form.secret}
      />
    {:else}
      <Field label="Environment variable" required hint="Only its name is stored." bind:value={form.env} />
    {/if}
    <Field
      label="Origins"
      placeholder="https://api.example.com"
      hint="It is sent to these and no others. Put a space between two."
      bind:value={form.origins}
    />
  {/if}
</FormDialog>
