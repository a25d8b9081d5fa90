<script lang="ts">
  import RiskView from '../risk/RiskView.svelte';
  import { List } from '../tools/list.svelte.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import OperationDetail from './OperationDetail.svelte';
  import OperationList from './OperationList.svelte';
  import { COLUMNS, type UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved }: { unsaved: UnsavedImport } = $props();
  const agent = $derived(unsaved.agent?.trim());
  const isReadOnly = $derived(Boolean(agent) && !unsaved.writes);
  const list = new List(() => unsaved.list.selected, {
    ...COLUMNS,
    title: ({ name }) => name,
    mark: ({ risk, needsApproval }) =>
      isReadOnly && risk !== 'reads' ? 'not granted' : needsApproval ? 'approval' : undefined,
  });
  const reads = $derived(list.rows.filter(({ risk }) => risk === 'reads'));
  const writes = $derived(list.rows.length - reads.length);
</script>

<Split name="list">
  {#snippet left()}<OperationList {unsaved} {list} label="selected tools" />{/snippet}
  {#snippet right()}
    {#if list.current}
      <OperationDetail {unsaved} row={list.current} tab="Edit" close={() => (list.current = undefined)} />
    {:else}
      <section class="sheet" aria-label="Permissions">
        <div class="stack">
          <h2>What may {agent || 'agents'} do?</h2>
          <p class="muted">
            A grant covers reads. A tool that deletes, or whose risk is undeclared, also asks you at each call. Click a
            tool to change its risk or approval.
          </p>
        </div>
        {#if agent && writes > 0}
          <Checkbox
            label="Allow changes"
            hint="Without this, {agent} does not see the {plural(writes, 'tool')} that could change or delete."
            bind:checked={unsaved.writes}
          />
        {/if}
        <RiskView {list} rows={isReadOnly ? reads : list.rows} subject={agent || 'Your selection'} />
      </section>
    {/if}
  {/snippet}
</Split>
