<!-- @component Edits an operation before it is stored. Each change that is valid counts at once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { failureOf, type Failure, type ImportEdit, type OperationView } from '../app/api.ts';
  import { RISK_OPTIONS, SWITCHES } from '../tools/risk.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved, index, detail }: { unsaved: UnsavedImport; index: number; detail: OperationView } = $props();
  // The parent makes a new editor for each operation, and a change may be answered after that.
  const at = untrack(() => index);
  const original = $derived({ ...unsaved.preview.rows[at]!, description: detail.original ?? '' });
  const now = $derived({ ...original, ...unsaved.list.rows[at], ...unsaved.edits[at] });

  const typed = $state(untrack(() => ({ name: now.name, description: now.description })));
  const failures = $state<Partial<Record<keyof ImportEdit, Failure>>>({});

  async function set<K extends keyof ImportEdit>(key: K, value: ImportEdit[K]): Promise<void> {
    if (key in typed) Object.assign(typed, { [key]: value });
    // Approval follows the risk until a person has said, so saying the same as the document still counts.
    const isOriginal = key !== 'needsApproval' && value === (original as ImportEdit)[key];
    failures[key] = await unsaved.edit(at, { [key]: isOriginal ? undefined : value }).then(() => undefined, failureOf);
  }

  function reset(): void {
    for (const key of Object.keys({ ...typed, ...unsaved.edits[at] }) as (keyof ImportEdit)[]) {
      void set(key, key === 'needsApproval' ? undefined : (original as ImportEdit)[key]);
    }
  }
</script>

<Field
  label="Name"
  field="toolName"
  failure={failures.name}
  hint={now.name === original.name ? undefined : `The document has ${original.name}.`}
  bind:value={() => typed.name, (name) => set('name', name)}
/>
<TextArea label="Description" bind:value={() => typed.description, (text) => set('description', text)} />
{#if failures.description}<Notice kind="failure">{failures.description.message}</Notice>{/if}
<Select
  label="Risk"
  options={RISK_OPTIONS}
  hint={now.risk === original.risk
    ? undefined
    : `By the document, it ${original.risk === 'undeclared' ? 'is undeclared' : original.risk}.`}
  bind:value={() => now.risk, (risk) => set('risk', risk)}
/>
<div class="stack">
  {#each SWITCHES as [key, label, hint] (key)}
    <Checkbox {label} {hint} bind:checked={() => now[key] ?? false, (checked) => set(key, checked)} />
  {/each}
</div>
<div><button disabled={!unsaved.edits[at]} onclick={reset}>Reset to the document</button></div>
