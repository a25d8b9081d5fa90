<script lang="ts">
  import { Pencil, Plus, Trash } from '@lucide/svelte';
  import { ask, type Result } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import Blank from '../ui/Blank.svelte';
  import ConfirmByName from '../ui/ConfirmByName.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import VariableDialog from './VariableDialog.svelte';

  const variables = new Query(() => (library.track(), ask('library.variables')));
  let editing = $state.raw<{ stored?: Result<'library.variables'>[number] }>();
  let removing = $state<string>();

  async function remove(): Promise<void> {
    await ask('library.removeVariable', { name: removing! });
    await library.refresh();
  }
</script>

<Page title="Variables" subtitle={'Write {{ global.NAME }} in a pin or a hand-written tool'}>
  {#snippet actions()}
    {#if variables.value?.length}<button onclick={() => (editing = {})}><Plus />Add a variable</button>{/if}
  {/snippet}
  <Loaded query={variables} what="variables">
    {#if variables.value!.length === 0}
      <Blank
        title="No variables yet"
        text="A variable holds a value that several tools share, such as an account’s id or a key. Agents never see a secret one."
      >
        <button class="primary" onclick={() => (editing = {})}><Plus />Add a variable</button>
      </Blank>
    {:else}
      <div class="sheet">
        <table class="table">
          <thead><tr><th>Name</th><th>Value</th><th>May be sent to</th><td class="end"></td></tr></thead>
          <tbody>
            {#each variables.value! as stored (stored.name)}
              {const { name, secret, value, env, origins } = $derived(stored)}
              <tr>
                <td class="mono">{name}</td>
                <td>
                  {#if secret}
                    <span class="tag" data-tone="violet">secret</span>
                    <span class="muted">{env ? `in the environment, as ${env}` : 'in the keychain'}</span>
                  {:else}<code>{value}</code>{/if}
                </td>
                <td class="muted">{origins ? origins.join(', ') || 'No origin yet' : 'Any origin'}</td>
                <td class="end">
                  <IconButton label="Change {name}" Icon={Pencil} onclick={() => (editing = { stored })} />
                  <IconButton label="Remove {name}" Icon={Trash} onclick={() => (removing = name)} />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  </Loaded>
</Page>

{#if editing}<VariableDialog stored={editing.stored} close={() => (editing = undefined)} />{/if}
{#if removing}
  <ConfirmByName
    name={removing}
    action="Remove"
    description="Tools that use it stop working. This cannot be undone."
    submit={remove}
    close={() => (removing = undefined)}
  />
{/if}

<style>
  .sheet {
    padding-top: 4px;
  }
  .end {
    width: 64px;
    white-space: nowrap;

    :global(button) {
      vertical-align: middle;
    }
  }
</style>
