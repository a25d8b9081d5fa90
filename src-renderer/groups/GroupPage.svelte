<script lang="ts">
  import { RefreshCw } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { ask, type GroupToolRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { provideCommands, type Command } from '../commands/registry.svelte.ts';
  import { history } from '../history/history.svelte.ts';
  import SaveManifestDialog from '../manifests/SaveManifestDialog.svelte';
  import { List } from '../tools/list.svelte.ts';
  import Blank from '../ui/Blank.svelte';
  import ConfirmByName from '../ui/ConfirmByName.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Menu from '../ui/Menu.svelte';
  import Page from '../ui/Page.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import RefreshPage from '../versions/RefreshPage.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import GroupPanel from './GroupPanel.svelte';
  import GroupTools from './GroupTools.svelte';
  import { addressOf } from './lifecycle.ts';
  import NameDialog from './NameDialog.svelte';
  import { rowReader } from './rows.ts';
  import ToolPanel, { type Tab } from './ToolPanel.svelte';

  const { name }: { name: string } = $props();
  /** Absent for a group that was made by hand. */
  const home = $derived(library.groups.find((each) => each.name === name));
  const canRefresh = $derived(home !== undefined && (home.isMcp || home.location !== undefined));
  let open = $state<'refresh' | 'rename' | 'export' | 'manifest' | 'delete' | undefined>(
    navigation.place.page === 'group' && navigation.place.isNew ? 'refresh' : undefined,
  );
  const close = (): void => (open = undefined);
  let tab = $state<Tab>('Overview');

  const stamp = $derived(library.allGroups.find((each) => each.name === name)?.stamp);
  const readRows = rowReader();
  // The page is made anew for another group, and `name` is given anew at each change of the library.
  const group = untrack(() => name);
  const tools = new Query(() => (void stamp, readRows(group)));
  // After the rows, which are what a person waits for.
  const costs = new Query(async () => (tools.value ? ask('library.costs', { group }) : undefined));
  const list = new List<GroupToolRow>(() => tools.value ?? [], {
    key: addressOf,
    title: (row) => (home ? row.name : addressOf(row)),
    note: ({ summary }) => summary,
    mark: ({ state }) => state,
    selectable: () => true,
  });

  const commands = $derived<Command[]>([
    { id: 'renameGroup', label: 'Rename the group…', run: () => (open = 'rename') },
    { id: 'exportGroup', label: 'Export as TypeScript…', run: () => (open = 'export') },
    { id: 'exportManifest', label: 'Save as a manifest…', run: () => (open = 'manifest') },
    { id: 'deleteGroup', label: 'Delete the group…', run: () => (open = 'delete') },
  ]);
  const refresh = (): unknown => (open = 'refresh');
  provideCommands(() =>
    open === 'refresh'
      ? []
      : [
          ...commands,
          {
            id: 'refresh',
            label: 'Refresh from the source',
            menu: 'File',
            keys: 'CmdOrCtrl+R',
            enabled: canRefresh,
            run: refresh,
          },
        ],
  );
</script>

{#if open === 'refresh'}
  <RefreshPage {name} {close} />
{:else}
  <Page title={name} subtitle="{home?.title ?? 'Made by hand'} · {plural(home?.tools ?? list.rows.length, 'tool')}">
    {#snippet actions()}
      {#if canRefresh}<button onclick={refresh}><RefreshCw />Refresh</button>{/if}
      <Menu label="Actions on the group" {commands} />
    {/snippet}

    <Split name="group’s tools" sizes={[58, 36, 66]}>
      {#snippet left()}
        <Loaded query={tools} what="tools">
          {#if list.rows.length > 0}
            <GroupTools {list} from={home ? undefined : name} costs={costs.value} />
          {:else if home?.isMcp}
            <Blank
              title="This group has no tools"
              text="See what the server offers. If it uses OAuth, sign in first, under “Connections”."
            >
              <button onclick={refresh}>List its tools</button>
            </Blank>
          {:else if home}
            <Blank title="This group has no tools" text="Open its document again, or write one by hand.">
              <button onclick={() => (navigation.adding = 'tool')}>Write a tool</button>
            </Blank>
          {:else}
            <Blank
              title="No tools yet"
              text="Drag tools from another group onto this one in the sidebar, or select them there and choose “Add to a group”."
            />
          {/if}
        </Loaded>
      {/snippet}
      {#snippet right()}
        {#if list.current}
          {#key addressOf(list.current)}<ToolPanel
              row={list.current}
              show={(row) => (list.current = row)}
              bind:tab
            />{/key}
        {:else}
          <GroupPanel {name} {home} {list} />
        {/if}
      {/snippet}
    </Split>
  </Page>
{/if}

{#if open === 'rename'}
  <NameDialog group={name} {close} />
{:else if open === 'export'}
  <ExportDialog group={name} connections={home?.connections.map((each) => each.name) ?? []} {close} />
{:else if open === 'manifest'}
  <SaveManifestDialog group={name} {close} />
{:else if open === 'delete'}
  <ConfirmByName
    {name}
    action="Delete"
    description="{home
      ? 'Its tools, its secrets and every grant on it go too.'
      : 'Every grant on it goes too. Its tools stay in their homes.'} This cannot be undone."
    submit={() => history.perform(`Deleted ${name}`, () => ask('library.deleteGroup', { group: name }))}
    {close}
  />
{/if}
