<script lang="ts">
  import { ChevronRight } from '@lucide/svelte';
  import Page from '../ui/Page.svelte';
  import { number, plural } from '../ui/text.ts';
  import ConnectStep from './ConnectStep.svelte';
  import { importer } from './importer.svelte.ts';
  import PlanStep from './PlanStep.svelte';
  import SelectStep from './SelectStep.svelte';
  import { STEPS, type UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const { preview, list, task, step, plan } = $derived(unsaved);
  const position = $derived(STEPS.indexOf(step));
  const count = $derived(list.selected.length);
  const formId = $props.id();
</script>

<Page title={preview.title} subtitle={plural(preview.rows.length, 'operation')}>
  {#snippet actions()}
    <ol class="row" aria-label="Steps">
      {#each STEPS as name, index (name)}
        <li class="row" aria-current={name === step ? 'step' : undefined}>
          {#if index > 0}<ChevronRight />{/if}
          <span class="number">{index + 1}</span>{name}
        </li>
      {/each}
    </ol>
  {/snippet}

  {#if step === 'Select'}
    <SelectStep {unsaved} />
  {:else if step === 'Connect'}
    <ConnectStep {unsaved} {formId} />
  {:else if plan}
    <PlanStep {unsaved} {plan} />
  {/if}

  {#snippet footer()}
    <span role="status">{count > 0 ? `${number(count)} selected` : 'Nothing selected'}</span>
    {#if count > 0 && step === 'Select'}
      <button class="quiet" onclick={() => list.select(list.rows, false)}>Clear</button>
    {/if}
    <span class="note muted clip grow">Nothing is stored until you save.</span>
    <button class="quiet" disabled={task.busy} onclick={() => importer.discard()}>Discard</button>
    {#if position > 0}<button onclick={() => unsaved.goTo(STEPS[position - 1]!)}>Back</button>{/if}
    {#if step === 'Select'}
      <button class="primary" disabled={count === 0} onclick={() => unsaved.goTo('Connect')}>Continue</button>
    {:else if step === 'Connect'}
      <button class="primary" form={formId} disabled={task.busy}>Show the plan</button>
    {:else}
      <!-- The second half of a double click on "Show the plan" would land here. -->
      <button class="primary" disabled={task.busy} onclick={({ detail }) => detail < 2 && importer.save(unsaved)}>
        {task.busy ? 'Saving…' : unsaved.publish ? 'Save and publish' : 'Save as drafts'}
      </button>
    {/if}
  {/snippet}
</Page>

<style>
  ol {
    flex: none;
    margin-right: 4px;
    color: var(--muted);
  }
  .number {
    width: 18px;
    border-radius: 9px;
    background: var(--pressed);
    font-size: 11px;
    font-weight: 600;
    line-height: 18px;
    text-align: center;
  }
  li :global(svg) {
    color: var(--line-strong);
  }
  [aria-current] {
    color: var(--text);

    .number {
      background: var(--accent-fill);
      color: white;
    }
  }
  .note {
    text-align: right;
  }
</style>
