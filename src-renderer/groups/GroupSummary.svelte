<script lang="ts">
  import { Bot, Plus } from '@lucide/svelte';
  import { describeGrants } from '../agents/grants.ts';
  import type { GroupToolRow, GroupView } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Connections from '../connections/Connections.svelte';
  import RiskView from '../risk/RiskView.svelte';
  import type { List } from '../tools/list.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/text.ts';
  import GroupOptions from './GroupOptions.svelte';

  const { name: group, home, list }: { name: string; home?: GroupView; list: List<GroupToolRow> } = $props();
  const agents = $derived(library.agents.filter(({ grants }) => grants.some((grant) => grant.group === group)));
  const drafts = $derived(list.rows.filter(({ draft }) => draft).length);
  const vague = $derived(list.rows.filter((row) => row.vague).length);

  function showVague(): void {
    list.clearFilter();
    list.scope = { label: 'vague or missing', fits: (row) => row.vague !== undefined };
  }
</script>

<section class="sheet" aria-label="Group">
  {#if drafts > 0}<Notice kind="info">No agent sees the {plural(drafts, 'draft')} here until you publish.</Notice>{/if}
  <div class="stack">
    <h3>Agents</h3>
    {#each agents as { name, grants } (name)}
      <div class="row">
        <Bot /><span class="clip grow">{name}</span>
        <span class="muted">{describeGrants(grants, group)}</span>
      </div>
    {:else}
      <p class="muted">No agent has a grant on this group.</p>
    {/each}
    <div>
      <button
        class={{ primary: agents.length === 0 && drafts === 0 }}
        onclick={() => (navigation.addingAgent = { group })}
      >
        <Plus />Add an agent
      </button>
    </div>
  </div>
  {#if list.rows.length > 0}
    <RiskView {list} rows={list.rows.filter(({ state }) => state !== 'retired')} subject="This group" />
  {/if}
  {#if vague > 0}
    <div class="row">
      <span class="grow">{plural(vague, 'description is', 'descriptions are')} vague or missing.</span>
      <button onclick={showVague}>Show</button>
    </div>
  {/if}
  {#if home}
    <Connections group={home} />
    {#if home.location}
      <div class="stack">
        <h3>Source</h3>
        <p>{home.location}</p>
      </div>
    {/if}
    {#if home.isDocument}<GroupOptions group={home} />{/if}
  {/if}
</section>
