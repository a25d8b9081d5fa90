<script lang="ts">
  import type { GroupToolRow, StoredToolView } from '../app/api.ts';
  import { history } from '../history/history.svelte.ts';
  import { RISK_OPTIONS, SWITCHES } from '../tools/risk.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import ArgumentEditor from './ArgumentEditor.svelte';
  import EditedText from './EditedText.svelte';
  import type { Editor } from './editor.ts';
  import Original from './Original.svelte';

  const ADVICE = {
    missing: 'It has no description, so an agent must guess from its name.',
    vague: 'Its description only repeats its name. Say what it gives, and when to use it.',
  };

  const { row, tool, editor }: { row: GroupToolRow; tool: StoredToolView; editor: Editor } = $props();
  const { written, asksByRisk } = $derived(tool);
  const original = $derived({ ...tool.original, needsApproval: asksByRisk });
  const view = $derived({ ...tool.view, needsApproval: tool.edits.needsApproval ?? asksByRisk });

  function answer<K extends 'risk' | (typeof SWITCHES)[number][0]>(key: K, value: (typeof original)[K]): void {
    void history.reporting(() =>
      editor.set(key === 'needsApproval' ? 'the approval' : 'the risk', {
        [key]: value === original[key] ? undefined : value,
      }),
    );
  }

  /** A hand-written tool has no other description to go back to. */
  function resetAll(): void {
    void history.reporting(() =>
      editor.resetAll(original.name, written ? { description: tool.edits.description } : {}),
    );
  }
</script>

<EditedText
  label="Name"
  value={tool.name}
  original={original.name}
  save={(name) => editor.rename(name ?? original.name)}
/>
<div class="stack">
  <EditedText
    label="Description"
    multiline
    value={view.description}
    original={written ? undefined : original.description}
    save={(description) => editor.set('the description', { description })}
  />
  {#if row.vague}<Notice kind="warning">{ADVICE[row.vague]}</Notice>{/if}
</div>
<div class="stack">
  <Select label="Risk" options={RISK_OPTIONS} bind:value={() => view.risk, (risk) => answer('risk', risk)} />
  {#if view.risk !== original.risk}
    <Original of="risk" text={original.risk} reset={() => answer('risk', original.risk)} />
  {/if}
  {#each SWITCHES as [key, label, hint] (key)}
    <Checkbox {label} {hint} bind:checked={() => view[key], (checked) => answer(key, checked)} />
    {#if view[key] !== original[key]}
      <Original of={label.toLowerCase()} text={original[key] ? 'Yes' : 'No'} reset={() => answer(key, original[key])} />
    {/if}
  {/each}
</div>
{#if tool.arguments.length > 0}
  <div class="stack">
    <h3>Arguments</h3>
    <p class="small muted">An agent cannot give one that is hidden or pinned. A pin is sent with every call.</p>
    <ul>
      {#each tool.arguments as argument (argument.place)}<ArgumentEditor {argument} {tool} {editor} />{/each}
    </ul>
  </div>
{/if}
{#if row.edited}<div><button onclick={resetAll}>Reset all edits</button></div>{/if}
