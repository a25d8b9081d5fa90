<script lang="ts">
  import { provideCommands } from '../commands/registry.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Page from '../ui/Page.svelte';
  import { number, plural } from '../ui/text.ts';
  import AccessStep from './AccessStep.svelte';
  import ConnectStep from './ConnectStep.svelte';
  import { importer } from './importer.svelte.ts';
  import PermissionsStep from './PermissionsStep.svelte';
  import PlanStep from './PlanStep.svelte';
  import SelectStep from './SelectStep.svelte';
  import Stepper from './Stepper.svelte';
  import { STEPS, type UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const { preview, list, task, step, plan } = $derived(unsaved);
  const [before, next] = $derived([STEPS[STEPS.indexOf(step) - 1], STEPS[STEPS.indexOf(step) + 1]]);
  const count = $derived(list.selected.length);
  const tokens = $derived(list.selected.reduce((sum, row) => sum + (row.tokens ?? 0), 0));
  const isBlocked = $derived(count === 0 || task.busy);

  provideCommands(() => [
    {
      id: 'nextStep',
      label: 'Continue to the next step',
      menu: 'Go',
      keys: 'CmdOrCtrl+Enter',
      enabled: next !== undefined && !isBlocked,
      run: () => unsaved.goTo(next!),
    },
    { id: 'discardImport', label: 'Discard this import', menu: 'File', run: () => importer.discard() },
  ]);
</script>

<Page title={preview.title} subtitle={plural(preview.rows.length, 'operation')}>
  {#snippet actions()}<Stepper {step} disabled={isBlocked} go={(to) => unsaved.goTo(to)} />{/snippet}

  <div class="step">
    {#if step === 'Select'}
      <SelectStep {unsaved} />
    {:else if step === 'Your API'}
      <ConnectStep {unsaved} />
    {:else if step === 'Agent access'}
      <AccessStep {unsaved} />
    {:else if step === 'Permissions'}
      <PermissionsStep {unsaved} />
    {:else if plan}
      <PlanStep {unsaved} {plan} />
    {/if}
    {#if step !== 'Review' && task.failure && !task.failure.field}
      <div class="failure"><FailureNotice of={task.failure} /></div>
    {/if}
  </div>

  {#snippet footer()}
    <span class="count" role="status">{count > 0 ? `${number(count)} selected` : 'Nothing selected'}</span>
    {#if count > 0}
      <span
        class="count muted"
        title="An estimate for all of them. Given many tools, an agent searches, and pays only for those that it reads."
      >
        ~{number(tokens)} tokens
      </span>
      {#if step === 'Select'}
        <span class="row tight">
          <button class="quiet" aria-label="Show the selected" onclick={() => list.narrowTo('selected', list.selected)}>
            Show
          </button>
          <button class="quiet" onclick={() => list.select(list.rows, false)}>Clear</button>
        </span>
      {/if}
    {/if}
    {#if task.busy && next}
      <span class="note slow muted clip grow" role="status">Making the plan…</span>
      <button class="slow" onclick={() => unsaved.cancel()}>Cancel</button>
    {:else}
      <span class="note muted clip grow">Nothing is stored until you save.</span>
    {/if}
    <button class="quiet" disabled={task.busy} onclick={() => importer.discard()}>Discard</button>
    {#if before}<button disabled={task.busy} onclick={() => unsaved.goTo(before)}>Back</button>{/if}
    {#if before && next}
      <button class={{ primary: next === 'Review' }} disabled={isBlocked} onclick={() => unsaved.goTo('Review')}>
        Show the plan
      </button>
    {/if}
    {#if !next}
      <!-- The second half of a double click on "Show the plan" would land here. -->
      <button class="primary" disabled={task.busy} onclick={({ detail }) => detail < 2 && importer.save(unsaved)}>
        {task.busy ? 'Saving…' : unsaved.publish ? 'Save and publish' : 'Save as drafts'}
      </button>
    {:else if next !== 'Review'}
      <button class="primary" disabled={isBlocked} onclick={() => unsaved.goTo(next)}>Continue</button>
    {/if}
  {/snippet}
</Page>

<style>
  .step {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .failure {
    padding: 8px 12px;
    border-top: 1px solid var(--line);
  }
  .count {
    flex: none;
  }
  .tight {
    gap: 0;
  }
  .note {
    text-align: right;
  }
  /* Most plans are made before this shows. */
  .slow {
    animation: wait 400ms;
  }
  @keyframes wait {
    from,
    to {
      visibility: hidden;
    }
  }
</style>
