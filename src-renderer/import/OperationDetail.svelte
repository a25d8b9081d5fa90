<script lang="ts">
  import { ask, type OperationRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import ToolDetail from '../tools/ToolDetail.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { plural } from '../ui/text.ts';
  import AsListed from './AsListed.svelte';
  import Diagnostics from './Diagnostics.svelte';
  import OperationEditor from './OperationEditor.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const TABS = ['Overview', 'Agent’s view', 'Edit'] as const;

  interface Props {
    unsaved: UnsavedImport;
    row: OperationRow;
    /** The one to start on. */
    tab: (typeof TABS)[number];
    close: () => void;
  }

  let { unsaved, row, tab, close }: Props = $props();
  const index = $derived(row.index);
  const query = new Query(async () => ({
    index,
    ...(await ask('import.operation', { index, edit: unsaved.edits[index] ?? {} })),
  }));
  const detail = $derived(query.value?.index === index ? query.value : undefined);
  const tabs = $derived(row.status === 'unsupported' ? TABS.slice(0, 1) : TABS);
  const shown = $derived(tabs.includes(tab) ? tab : 'Overview');
</script>

<Panel label="Operation" {tabs} bind:tab={() => shown, (chosen) => (tab = chosen)}>
  <ToolDetail {row} tool={detail?.tool} brief={shown !== 'Overview'} {close}>
    {#snippet tags()}
      {#if row.tokens && shown !== 'Agent’s view'}<span class="tag" data-tone="plain">
          ~{plural(row.tokens, 'token')}
        </span>{/if}
    {/snippet}
    <FailureNotice of={query.failure} />
    {#if shown === 'Agent’s view'}
      <AsListed {unsaved} {index} />
    {:else if detail && shown === 'Edit'}
      {#key index}<OperationEditor {unsaved} {index} {detail} />{/key}
    {:else if detail}
      <Diagnostics
        title={row.status === 'ready' ? 'Notes' : `Why it is ${row.status}`}
        kind={row.status === 'ready' ? 'info' : 'warning'}
        diagnostics={detail.diagnostics}
      />
    {/if}
  </ToolDetail>
</Panel>
