<script lang="ts">
  import ActivityPage from '../activity/ActivityPage.svelte';
  import AgentPage from '../agents/AgentPage.svelte';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import GroupPage from '../groups/GroupPage.svelte';
  import { importer } from '../import/importer.svelte.ts';
  import ImportPage from '../import/ImportPage.svelte';
  import Blank from '../ui/Blank.svelte';
  import VariablesPage from '../variables/VariablesPage.svelte';
  import Welcome from '../welcome/Welcome.svelte';

  const { place } = $derived(navigation);
  // Either may have gone since it was opened, here or through the command.
  const group = $derived(library.allGroups.find(({ name }) => navigation.isAt('group', name)));
  const agent = $derived(library.agents.find(({ name }) => navigation.isAt('agent', name)));
</script>

{#if place.page === 'import' && importer.state}
  <ImportPage state={importer.state} />
{:else if library.failure}
  <Blank kind="failed" title="The library could not be read" text={library.failure.message}>
    <button onclick={() => library.refresh()}>Try again</button>
  </Blank>
{:else if group}
  {#key group.name}<GroupPage name={group.name} />{/key}
{:else if agent && place.page === 'agent'}
  {#key agent.name}<AgentPage {agent} token={place.token} />{/key}
{:else if place.page === 'activity'}
  <ActivityPage />
{:else if place.page === 'variables'}
  <VariablesPage />
{:else}
  <Welcome />
{/if}
