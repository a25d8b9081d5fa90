<script lang="ts">
  import { KeyRound, ShieldCheck, Trash } from '@lucide/svelte';
  import { ask, type AgentToolRow, type AgentView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import ConnectAndTest from '../calls/ConnectAndTest.svelte';
  import RiskView from '../risk/RiskView.svelte';
  import { List } from '../tools/list.svelte.ts';
  import ToolList from '../tools/ToolList.svelte';
  import Blank from '../ui/Blank.svelte';
  import ConfirmByName from '../ui/ConfirmByName.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import AgentSettings from './AgentSettings.svelte';
  import ClientSetup from './ClientSetup.svelte';
  import GrantsDialog from './GrantsDialog.svelte';

  const TABS = ['Set-up', 'Risk', 'Connect and test', 'Settings'] as const;

  const { agent, token }: { agent: AgentView; token?: string } = $props();
  let dialog = $state<'grants' | 'rotate' | 'remove'>();
  const close = (): void => (dialog = undefined);

  let tab = $state<(typeof TABS)[number]>('Set-up');

  const cost = new Query(() => ask('library.agentCost', { name: agent.name }));
  const costText = $derived(
    cost.value?.tokens ? ` · ${plural(cost.value.tokens, 'token')} a turn, in ${cost.value.mode} mode` : '',
  );
  const tools = new Query(() => ask('library.agentTools', { name: agent.name }));
  const list = new List<AgentToolRow>(() => tools.value ?? [], {
    key: ({ name }) => name,
    title: ({ name }) => name,
    note: ({ summary }) => summary,
    mark: ({ needsApproval }) => (needsApproval ? 'approval' : undefined),
  });

  async function rotate(): Promise<void> {
    navigation.place = { page: 'agent', ...(await ask('library.rotateToken', { name: agent.name })) };
    tab = 'Set-up';
  }

  async function remove(): Promise<void> {
    await ask('library.removeAgent', { name: agent.name });
    await library.refresh();
  }
</script>

<Page title={agent.name} subtitle={tools.value && `Sees ${plural(tools.value.length, 'tool')}${costText}`}>
  {#snippet actions()}
    <button onclick={() => (dialog = 'grants')}><ShieldCheck />Change grants</button>
    <button onclick={() => (dialog = 'rotate')}><KeyRound />Rotate the token</button>
    <button
      class="quiet icon"
      aria-label="Remove the agent"
      title="Remove the agent"
      onclick={() => (dialog = 'remove')}
    >
      <Trash />
    </button>
  {/snippet}

  <Split name="agent’s tools" sizes={[56, 36, 64]}>
    {#snippet left()}
      <Loaded query={tools} what="tools">
        {#if list.rows.length === 0}
          <Blank title="This agent sees no tools" text="Grant it a group, and publish that group’s drafts." />
        {:else}
          <ToolList {list} label="tools" />
        {/if}
      </Loaded>
    {/snippet}
    {#snippet right()}
      <Panel label="About the agent" tabs={TABS} bind:tab>
        {#if tab === 'Set-up'}<ClientSetup {agent} {token} />
        {:else if tab === 'Risk'}<div class="sheet"><RiskView {list} subject="This agent" /></div>
        {:else if tab === 'Settings'}<AgentSettings {agent} />
        {:else}<ConnectAndTest agent={agent.name} fresh={token} />{/if}
      </Panel>
    {/snippet}
  </Split>
</Page>

{#if dialog === 'grants'}
  <GrantsDialog {agent} {close} />
{:else if dialog === 'rotate'}
  <FormDialog
    title="Rotate the token of {agent.name}?"
    description="The old token stops working at once. Each client that uses it needs the new one."
    action="Rotate"
    submit={rotate}
    {close}
  />
{:else if dialog === 'remove'}
  <ConfirmByName
    name={agent.name}
    action="Remove"
    description="Its token stops working at once, and its grants go. This cannot be undone."
    submit={remove}
    {close}
  />
{/if}
