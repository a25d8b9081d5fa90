<script lang="ts">
  import { Activity, Bot, Boxes, Braces, FileCode, Folder, Plus, type LucideIcon } from '@lucide/svelte';
  import icon from '../../resources/icon.svg';
  import { library } from '../app/library.svelte.ts';
  import { navigation, type Place } from '../app/navigation.svelte.ts';
  import { allCommands } from '../commands/registry.svelte.ts';
  import { dropTarget } from '../groups/moving.ts';
  import { importer } from '../import/importer.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { number } from '../ui/text.ts';
  import ServerStatus from './ServerStatus.svelte';

  const ADDING = ['openFile', 'openUrl', 'addServer', 'writeTool', 'makeGroup'];
  const adding = $derived(allCommands().filter(({ id }) => ADDING.includes(id)));
  const isKnown = $derived(library.loaded && !library.failure);
</script>

{#snippet link(place: Place, Icon: LucideIcon, label: string, note = '', isTarget = false)}
  {const current = $derived(navigation.isAt(place.page, label))}
  <button
    class="link quiet"
    aria-current={current && 'page'}
    onclick={() => navigation.go(place)}
    {@attach isTarget && dropTarget(label)}
  >
    <Icon /><span class="label clip grow">{label}</span>
    <span class="small">{note}</span>
  </button>
{/snippet}

<aside>
  <button class="home quiet" onclick={() => (navigation.place = { page: 'home' })}>
    <img src={icon} alt="" width="22" height="22" />Toolrack
  </button>
  <nav aria-label="Library">
    <div class="heading row">
      <h3 class="grow">Groups</h3>
      <Menu label="Add a group or a tool" Icon={Plus} commands={adding} />
    </div>
    {#each library.groups as { name, tools } (name)}
      {@render link({ page: 'group', name }, Boxes, name, number(tools))}
    {/each}
    {#each library.madeGroups as { name, tools } (name)}
      {@render link({ page: 'group', name }, Folder, name, number(tools), true)}
    {/each}
    {#if importer.state}
      {@render link(
        { page: 'import' },
        FileCode,
        importer.state.title,
        importer.state.status === 'open' ? 'unsaved' : '',
      )}
    {:else if isKnown && library.allGroups.length === 0}
      <p class="muted small">None yet</p>
    {/if}

    <div class="heading row">
      <h3 class="grow">Agents</h3>
      <IconButton label="Add an agent" Icon={Plus} onclick={() => (navigation.addingAgent = {})} />
    </div>
    {#each library.agents as { name } (name)}
      {@render link({ page: 'agent', name }, Bot, name)}
    {:else}
      {#if isKnown}<p class="muted small">None yet</p>{/if}
    {/each}

    <span class="gap grow"></span>
    {@render link({ page: 'activity' }, Activity, 'Activity')}
    {@render link({ page: 'variables' }, Braces, 'Variables')}
  </nav>
  <ServerStatus />
</aside>

<style>
  /* A share of a narrow window would cut off the server's state. */
  :global([data-pane]:has(> aside)) {
    min-width: 208px;
  }
  aside {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--side);
  }
  button.home {
    gap: 8px;
    margin: 10px 8px 0;
    padding: 0 5px;
    color: var(--text);
    font-size: 14px;
    font-weight: 600;
  }
  nav {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 0 8px 8px;
    overflow-y: auto;
  }
  .heading {
    margin: 14px 0 0 8px;
  }
  p {
    padding: 5px 8px;
  }
  .link {
    gap: 8px;
    padding: 0 8px;
    font-weight: 400;
    text-align: left;

    &[aria-current='page'] {
      background-color: var(--pressed);
    }
    &:global([data-over]) {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }
  .gap {
    min-height: 14px;
  }
  .label {
    color: var(--text);
  }
</style>
