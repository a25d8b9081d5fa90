<script lang="ts">
  import { Plug, Trash } from '@lucide/svelte';
  import { ask, type GroupToolRow, type GroupView } from '../app/api.ts';
  import { Query, Task } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import ConnectionDialog from '../connections/ConnectionDialog.svelte';
  import { List } from '../tools/list.svelte.ts';
  import ToolList from '../tools/ToolList.svelte';

  import ConfirmByName from '../ui/ConfirmByName.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import GroupSummary from './GroupSummary.svelte';
  import GroupToolDetail from './GroupToolDetail.svelte';

  const { group }: { group: GroupView } = $props();
  let dialog = $state<'connection' | 'delete'>();
  const close = (): void => (dialog = undefined);

  const tools = new Query(() => ask('library.tools', { group: group.name }));
  const list = new List<GroupToolRow>(() => tools.value ?? [], {
    key: ({ name, version }) => `${name} ${version}`,
    title: ({ name }) => name,
    note: ({ summary }) => summary,
    mark: ({ state }) => state,
    selectable: ({ state }) => state === 'draft',
  });

  const publishing = new Task();
  const drafts = $derived(
    list.selected.length > 0 ? list.selected : list.shown.filter((row) => list.isSelectable(row)),
  );

  async function publish(): Promise<void> {
    await ask('library.publish', { group: group.name, names: drafts.map(({ name }) => name) });
    await library.refresh();
  }

  async function remove(): Promise<void> {
    await ask('library.deleteGroup', { group: group.name });
    await library.refresh();
  }
</script>

<Page title={group.name} subtitle="{group.title} · {plural(group.tools, 'tool')}">
  {#snippet actions()}
    <button onclick={() => (dialog = 'connection')}><Plug />Change the connection</button>
    <button
      class="quiet icon"
      aria-label="Delete the group"
      title="Delete the group"
      onclick={() => (dialog = 'delete')}
    >
      <Trash />
    </button>
  {/snippet}

  <Split name="list">
    {#snippet left()}
      <Loaded query={tools} what="tools">
        <ToolList {list} label="tools" failure={publishing.failure}>
          {#snippet actions()}
            {#if drafts.length > 0}
              <button class="primary" disabled={publishing.busy} onclick={() => publishing.run(publish)}>
                Publish {plural(drafts.length, 'draft')}
              </button>
            {/if}
          {/snippet}
        </ToolList>
      </Loaded>
    {/snippet}
    {#snippet right()}
      {#if list.current}
        <GroupToolDetail group={group.name} row={list.current} close={() => (list.current = undefined)} />
      {:else}
        <GroupSummary {group} rows={list.rows} />
      {/if}
    {/snippet}
  </Split>
</Page>

{#if dialog === 'connection'}
  <ConnectionDialog {group} {close} />
{:else if dialog === 'delete'}
  <ConfirmByName
    name={group.name}
    action="Delete"
    description="Its tools, its secret and every grant on it go too. This cannot be undone."
    submit={remove}
    {close}
  />
{/if}
