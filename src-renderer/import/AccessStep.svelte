<script lang="ts">
  import { untrack } from 'svelte';
  import { library } from '../app/library.svelte.ts';
  import Field from '../ui/Field.svelte';
  import StepForm from './StepForm.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const isKnown = $derived(library.agents.some(({ name }) => name === unsaved.agent?.trim()));
  let isNew = $state(untrack(() => unsaved.agent !== undefined && !isKnown));

  /** A name that is free, so that Enter is enough. */
  function suggestedName(): string {
    const taken = new Set(library.agents.map(({ name }) => name));
    let name = 'my-agent';
    for (let count = 2; taken.has(name); count++) name = `my-agent-${count}`;
    return name;
  }

  function choose(agent: string | undefined): void {
    isNew = agent === '';
    // An agent sees no draft. The review shows this choice again.
    Object.assign(unsaved, { agent: isNew ? suggestedName() : agent, publish: agent !== undefined });
  }
</script>

{#snippet option(agent: string | undefined, label: string, hint: string)}
  <label class="row">
    <input
      type="radio"
      name="agent"
      checked={isNew ? agent === '' : agent === unsaved.agent}
      onchange={() => choose(agent)}
    />
    <strong class="clip">{label}</strong><span class="small muted">{hint}</span>
  </label>
{/snippet}

<StepForm
  {unsaved}
  title="Who may use these tools?"
  text="An agent is one caller, such as Claude Code or Cursor. It has its own token, and never sees the API’s secret."
  next="Permissions"
>
  <div class="stack" role="radiogroup" aria-label="Agent">
    {@render option(undefined, 'No agent yet', 'You can grant the group later.')}
    {#each library.agents as { name } (name)}
      {@render option(name, name, 'It keeps its token and its other groups.')}
    {/each}
    {@render option('', 'A new agent', 'After saving, you set up its client.')}
  </div>
  {#if isNew}
    <Field
      label="Name"
      field="agent"
      failure={unsaved.task.failure}
      hint={isKnown
        ? 'An agent has this name already. It is granted the group, and keeps its token.'
        : 'The activity and each approval show it.'}
      bind:value={() => unsaved.agent ?? '', (name) => (unsaved.agent = name)}
    />
  {/if}
</StepForm>

<style>
  label {
    gap: 10px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;

    &:has(:checked) {
      border-color: var(--accent);
    }
  }
  strong {
    flex: none;
    max-width: 50%;
    font-weight: 500;
  }
</style>
