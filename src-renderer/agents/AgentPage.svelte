<script lang="ts">
  import { KeyRound, ShieldCheck, Trash } from '@lucide/svelte';
  import { ask, type AgentToolRow, type AgentView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import ConnectAndTest from '../calls/ConnectAndTest.svelte';
  import { addressOf } from '../groups/lifecycle.ts';
  import ToolPanel, { type Tab as ToolTab } from '../groups/ToolPanel.svelte';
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

  let toolTab = $state<ToolTab>('Overview');

  // Each through a step of its own, so that a change elsewhere in the library reads nothing again.
  const name = $derived(agent.name);
  const stamp = $derived(agent.stamp);
  const tools = new Query(() => (void stamp, ask('library.agentTools', { name })));
  const cost = new Query(async () => (tools.value ? ask('library.agentCost', { name }) : undefined));
  const subtitle = $derived.by(() => {
    if (!tools.value?.length) return undefined;
    const { tokens, isExact, mode } = cost.value ?? {};
    const costs = tokens ? ` · ${isExact ? '' : 'about '}${plural(tokens, 'token')} a turn, in ${mode} mode` : '';
    return `Sees ${plural(tools.value.length, 'tool')}${costs}`;
  });
  const list = new List<AgentToolRow>(() => tools.value ?? [], {
    key: addressOf,
    title: ({ seenAs }) => seenAs,
    note: ({ summary }) => summary,
    mark: ({ needsApproval }) => (needsApproval ? 'approval' : undefined),
    keywords: ({ seenAs }) => [seenAs],
  });

  async function rotate(): Promise<void> {
    navigation.place = { page: 'agent', ...(await ask('library.rotateToken', { name })) };
    [tab, list.current] = ['Set-up', undefined];
  }

  async function remove(): Promise<void> {
    await ask('library.removeAgent', { name });
    await library.refresh();
  }
</script>

<Page title={name} {subtitle}>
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

  <Split name="agent’s tools" sizes={[57, 36, 64]}>
    {#snippet left()}
      <Loaded query={tools} what="tools">
        {#if list.rows.length === 0}
          <Blank
            title="This agent sees no tools"
            text={agent.grants.length > 0
              ? 'Its grants cover no published tool. Publish drafts, or allow changes.'
              : 'It can call only what you grant it.'}
          >
            <button class="primary" onclick={() => (dialog = 'grants')}>Grant it tools</button>
          </Blank>
        {:else}
          <ToolList {list} label="tools" />
        {/if}
      </Loaded>
    {/snippet}
    {#snippet right()}
      {#if list.current}
        {const row = $derived(list.current)}
        {#key addressOf(row)}
          <ToolPanel {row} show={(shown) => (list.current = shown && { ...row, ...shown })} bind:tab={toolTab} />
        {/key}
      {:else}
        <Panel label="About the agent" tabs={TABS} bind:tab>
          {#if tab === 'Set-up'}<ClientSetup {agent} {token} />
          {:else if tab === 'Risk'}<div class="sheet"><RiskView {list} subject="This agent" /></div>
          {:else if tab === 'Settings'}<AgentSettings {agent} />
          {:else}<ConnectAndTest agent={name} fresh={token} />{/if}
        </Panel>
      {/if}
    {/snippet}
  </Split>
</Page>

{#if dialog === 'grants'}
  <GrantsDialog {agent} {close} />
{:else if dialog === 'rotate'}
  <FormDialog
    title="Rotate the token of {name}?"
    description="The old token stops working at once. Each client that uses it needs the new one."
    action="Rotate"
    submit={rotate}
    {close}
  />
{:else if dialog === 'remove'}
  <ConfirmByName
    {name}
    action="Remove"
    description="Its token stops working at once, and its grants go. This cannot be undone."
    submit={remove}
    {close}
  />
{/if}
