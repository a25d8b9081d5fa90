<!-- @component What a group's page shows beside its list while no tool is open. -->
<script lang="ts">
  import type { GroupToolRow, GroupView } from '../app/api.ts';
  import Connections from '../connections/Connections.svelte';
  import type { List } from '../tools/list.svelte.ts';
  import Panel from '../ui/Panel.svelte';
  import GroupOptions from './GroupOptions.svelte';
  import GroupSummary from './GroupSummary.svelte';

  type Tab = 'Summary' | 'Connections' | 'Options';

  const { name, home, list }: { name: string; home?: GroupView; list: List<GroupToolRow> } = $props();
  let tab = $state<Tab>('Summary');
  const tabs = $derived<Tab[]>(home?.isDocument ? ['Summary', 'Connections', 'Options'] : ['Summary', 'Connections']);
</script>

{#if home}
  <Panel label="About the group" {tabs} bind:tab>
    {#if tab === 'Connections'}
      <Connections group={home} />
    {:else if tab === 'Options'}
      <GroupOptions group={home} />
    {:else}
      <GroupSummary {name} {home} {list} showConnections={() => (tab = 'Connections')} />
    {/if}
  </Panel>
{:else}
  <GroupSummary {name} {list} />
{/if}
