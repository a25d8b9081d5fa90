<script lang="ts" module>
  const TABS = ['Overview', 'Edit', 'Try it', 'Versions'] as const;
  export type Tab = (typeof TABS)[number];
</script>

<script lang="ts">
  import { ask, type GroupToolRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import TryIt from '../calls/TryIt.svelte';
  import { Editor } from '../editing/editor.ts';
  import ToolEditor from '../editing/ToolEditor.svelte';
  import WrittenDialog from '../editing/WrittenDialog.svelte';
  import ToolDetail from '../tools/ToolDetail.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import VersionHistory from '../versions/VersionHistory.svelte';

  interface Props {
    row: GroupToolRow;
    /** Makes another row the current one, or none. */
    show: (row: GroupToolRow | undefined) => void;
    tab: Tab;
  }

  let { row, show, tab = $bindable() }: Props = $props();
  const address = $derived({ group: row.group, name: row.name, version: row.version });
  const tool = new Query(() => ask('library.tool', address));
  const editor = $derived.by(() => {
    // An undo may come when another row is the current one.
    const edited = row;
    return new Editor(address, (name) => show({ ...edited, name }));
  });
  let written = $state.raw<typeof tool.value>();

  /** A draft is where the last change of the request is. */
  async function editRequest(): Promise<void> {
    written = await ask('library.tool', { ...address, version: row.draft ?? row.version });
  }
</script>

<Panel label="About the tool" tabs={TABS} bind:tab>
  <ToolDetail {row} tool={tool.value?.view} brief={tab !== 'Overview'} close={() => show(undefined)}>
    <FailureNotice of={tool.failure} />
    {#if tool.value?.obstacle}<Notice kind="warning">It cannot run: {tool.value.obstacle}</Notice>{/if}
    {#if tab === 'Try it'}
      <TryIt tool={address} />
    {:else if tool.value && tab === 'Edit'}
      {#if tool.value.written}<div><button onclick={editRequest}>Change the request</button></div>{/if}
      <ToolEditor {row} tool={tool.value} {editor} />
    {:else if tool.value && tab === 'Versions'}
      <VersionHistory {row} tool={tool.value} />
    {/if}
  </ToolDetail>
</Panel>

{#if written}<WrittenDialog group={row.group} stored={written} close={() => (written = undefined)} />{/if}
