<script lang="ts">
  import AddAgentDialog from '../agents/AddAgentDialog.svelte';
  import { ask, on, type Command } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { importer } from '../import/importer.svelte.ts';
  import FormDialog from '../ui/FormDialog.svelte';
  import Split from '../ui/Split.svelte';
  import CurrentPage from './CurrentPage.svelte';
  import DropZone from './DropZone.svelte';
  import Sidebar from './Sidebar.svelte';

  const commands: Partial<Record<Command, () => unknown>> = {
    openFile: () => importer.chooseFile(),
    openSample: () => importer.openSample(),
    addAgent: () => (navigation.addingAgent ??= {}),
  };

  async function takeSource(): Promise<void> {
    importer.open(await ask('app.takeSource'));
  }

  on('command', (command) => commands[command]?.());
  on('libraryChanged', () => library.refresh());
  on('sourceWaiting', takeSource);
  void library.refresh();
  void takeSource();
</script>

<Split name="sidebar" sizes={[17, 14, 30]}>
  {#snippet left()}<Sidebar />{/snippet}
  {#snippet right()}<main><CurrentPage /></main>{/snippet}
</Split>

<DropZone />

{#if navigation.addingAgent}
  <AddAgentDialog group={navigation.addingAgent.group} close={() => (navigation.addingAgent = undefined)} />
{/if}
{#if importer.afterDiscarding}
  <FormDialog
    title="Discard this import?"
    description="What you selected in {importer.state?.title} has not been saved."
    action="Discard"
    danger
    submit={async () => void importer.afterDiscarding?.()}
    close={() => (importer.afterDiscarding = undefined)}
  />
{/if}

<style>
  main {
    height: 100%;
  }
</style>
