<script lang="ts">
  import ConnectionFields from '../connections/ConnectionFields.svelte';
  import RiskSummary from '../tools/RiskSummary.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved, formId }: { unsaved: UnsavedImport; formId: string } = $props();
  const { form, list, task, existing } = $derived(unsaved);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void unsaved.goTo('Plan');
  }
</script>

<Split name="list">
  {#snippet left()}
    <div class="sheet">
      <form id={formId} class="stack loose" {onsubmit} {@attach (element) => element.querySelector('input')?.focus()}>
        <div>
          <h2>Connect to the API</h2>
          <p class="muted">Toolrack makes each call itself and adds the secret on the way.</p>
        </div>
        <ConnectionFields {form} failure={task.failure} />
        <hr />
        <Field
          label="Group"
          field="group"
          failure={task.failure}
          bind:value={unsaved.group}
          hint={existing
            ? `This group exists and holds ${existing.title}. It takes these tools and this connection.`
            : 'The tools’ home. Agents see its name before each tool’s.'}
        />
        {#if existing}
          <Field
            label="Version"
            bind:value={unsaved.version}
            hint="A published tool changes only with a new version."
          />
        {/if}
        <FailureNotice of={task.failure} />
      </form>
    </div>
  {/snippet}
  {#snippet right()}
    <section class="sheet" aria-label="Selection">
      <h2>{plural(list.selected.length, 'operation')} selected</h2>
      <RiskSummary rows={list.selected} />
    </section>
  {/snippet}
</Split>

<style>
  form {
    width: min(100%, 500px);
    margin: 16px auto;
  }
  hr {
    border: none;
    border-top: 1px solid var(--line);
  }
</style>
