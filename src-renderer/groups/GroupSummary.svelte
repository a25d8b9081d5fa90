<script lang="ts">
  import { Bot, Plus } from '@lucide/svelte';
  import { describeGrants } from '../agents/grants.ts';
  import { ask, type GroupToolRow, type GroupView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import RiskView from '../risk/RiskView.svelte';
  import type { List } from '../tools/list.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/text.ts';

  interface Props {
    name: string;
    list: List<GroupToolRow>;
    /** Both are absent for a group that was made by hand. */
    home?: GroupView;
    showConnections?: () => void;
  }

  const { name: group, home, list, showConnections }: Props = $props();
  const sampleProblem = new Query(() => ask('app.sampleProblem', { group }));
  const agents = $derived(library.agents.filter(({ grants }) => grants.some((grant) => grant.group === group)));
  const drafts = $derived(list.rows.filter(({ draft }) => draft).length);
  const vague = $derived(list.rows.filter((row) => row.vague).length);

  function showVague(): void {
    list.clearFilter();
    list.scope = { label: 'vague or missing', fits: (row) => row.vague !== undefined };
  }
</script>

<section class="sheet" aria-label="Group">
  {#if sampleProblem.value}<Notice kind="failure">{sampleProblem.value}</Notice>{/if}
  {#each home?.connections[0]?.warnings.slice(0, 1) ?? [] as warning (warning)}
    <Notice kind="warning">
      <div class="stack">
        <p>{warning}</p>
        <div><button onclick={showConnections}>Show the connection</button></div>
      </div>
    </Notice>
  {/each}
  {#if drafts > 0}<Notice kind="info">No agent sees the {plural(drafts, 'draft')} here until you publish.</Notice>{/if}
  <div class="stack">
    <h3>Agents</h3>
    {#each agents as { name, grants } (name)}
      <button class="agent quiet" onclick={() => (navigation.place = { page: 'agent', name })}>
        <Bot /><span class="name clip grow">{name}</span>{describeGrants(grants, group)}
      </button>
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
  {#if home?.location}
    <div class="stack">
      <h3>Source</h3>
      <p>{home.location}</p>
    </div>
  {/if}
</section>

<style>
  .agent {
    gap: 8px;
    margin: -2px -7px;
    padding: 0 6px;
    font-weight: 400;
    text-align: left;
  }
  .name {
    color: var(--text);
  }
</style>
