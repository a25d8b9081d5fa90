<script lang="ts">
  import { Task } from '../app/async.svelte.ts';
  import ConnectionFields from '../connections/ConnectionFields.svelte';
  import Field from '../ui/Field.svelte';
  import ConnectionTest from './ConnectionTest.svelte';
  import StepForm from './StepForm.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const { form, task, existing } = $derived(unsaved);
  const testing = new Task();
  const failure = $derived(task.failure ?? testing.failure);

  // A fault is about what stood in the form when it was sent.
  const forget = (): void => void (task.failure = testing.failure = undefined);
</script>

<StepForm
  {unsaved}
  title="Connect to your API"
  text="Toolrack makes each call itself and adds the secret on the way."
  next="Agent access"
>
  <div class="stack loose" oninput={forget}><ConnectionFields {form} {failure} /></div>
  <ConnectionTest {unsaved} {testing} />
  <hr />
  <Field
    label="Group"
    field="group"
    {failure}
    bind:value={unsaved.group}
    hint={existing
      ? `This group exists and holds ${existing.title}. It takes these tools and this connection.`
      : 'The tools’ home. Agents see its name before each tool’s.'}
  />
  {#if existing}
    <Field label="Version" bind:value={unsaved.version} hint="A published tool changes only with a new version." />
  {/if}
</StepForm>

<style>
  hr {
    border: none;
    border-top: 1px solid var(--line);
  }
</style>
