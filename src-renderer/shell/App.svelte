<script lang="ts">
  import AddAgentDialog from '../agents/AddAgentDialog.svelte';
  import { ask, on } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Commands from '../commands/Commands.svelte';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import AddingDialogs from '../groups/AddingDialogs.svelte';
  import Undo from '../history/Undo.svelte';
  import Approvals from '../approvals/Approvals.svelte';
  import ImportDialogs from '../import/ImportDialogs.svelte';
  import { importer } from '../import/importer.svelte.ts';
  import Blank from '../ui/Blank.svelte';
  import Split from '../ui/Split.svelte';
  import { appCommands } from './app-commands.ts';
  import CurrentPage from './CurrentPage.svelte';
  import DropZone from './DropZone.svelte';
  import Sidebar from './Sidebar.svelte';

  provideCommands(appCommands);

  async function takeSource(): Promise<void> {
    importer.open(await ask('app.takeSource'));
  }

  on('libraryChanged', () => library.refresh());
  on('sourceWaiting', takeSource);
  // The benchmark reads this mark.
  void library.refresh().then(() => performance.mark('library loaded'));
  void takeSource();
</script>

<Split name="sidebar" sizes={[17, 14, 30]}>
  {#snippet left()}<Sidebar />{/snippet}
  {#snippet right()}
    <main>
      <svelte:boundary onerror={reportError}>
        <CurrentPage />
        {#snippet failed(error, reset)}
          <Blank kind="failed" title="This page could not be shown" text="Nothing stored is lost. {error}">
            <button onclick={() => ((navigation.place = { page: 'home' }), reset())}>Go to the start page</button>
          </Blank>
        {/snippet}
      </svelte:boundary>
    </main>
  {/snippet}
</Split>

<Commands />
<DropZone />
<Undo />
<AddingDialogs />
<Approvals />

{#if navigation.addingAgent}
  <AddAgentDialog group={navigation.addingAgent.group} close={() => (navigation.addingAgent = undefined)} />
{/if}
<ImportDialogs />

<style>
  main {
    height: 100%;
  }
</style>
