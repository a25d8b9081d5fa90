<script lang="ts">
  import { Bot, Plus } from '@lucide/svelte';
  import { describeGrants } from '../agents/grants.ts';
  import { ask, type GroupToolRow, type GroupView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import RiskSummary from '../tools/RiskSummary.svelte';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/text.ts';

  const { group, rows }: { group: GroupView; rows: GroupToolRow[] } = $props();
  const { connection, hints } = $derived(group);
  const secrets = $derived(
    connection.credentials.map(({ env }) => (env ? `In the variable ${env}` : 'In the keychain')),
  );
  const sampleProblem = new Query(() => ask('app.sampleProblem', { group: group.name }));
  const agents = $derived(library.agents.filter(({ grants }) => grants.some((grant) => grant.group === group.name)));
</script>

<section class="sheet" aria-label="Group">
  {#if group.drafts > 0}
    <Notice kind="info">No agent sees the {plural(group.drafts, 'draft')} here until you publish.</Notice>
  {/if}
  <div class="stack">
    <h3>Risk</h3>
    <RiskSummary rows={rows.filter(({ state }) => state !== 'retired')} />
  </div>
  <div class="stack">
    <h3>Connection</h3>
    {#if sampleProblem.value}<Notice kind="failure">{sampleProblem.value}</Notice>{/if}
    {#each connection.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
    <dl class="facts">
      <dt>Base URL</dt>
      <dd>{connection.baseUrl ?? (hints.servers.join(', ') || 'None')}</dd>
      <dt>Addresses</dt>
      <dd>{connection.allowPrivate ? 'Public and private' : 'Public only'}</dd>
      <dt>Auth</dt>
      <dd>{connection.auth.join(', ') || 'None'}</dd>
      {#each secrets as secret, index (index)}
        <dt>Secret</dt>
        <dd>{secret}</dd>
      {/each}
      {#if group.location}
        <dt>Source</dt>
        <dd>{group.location}</dd>
      {/if}
    </dl>
  </div>
  <div class="stack">
    <h3>Agents</h3>
    {#each agents as { name, grants } (name)}
      <div class="row">
        <Bot /><span class="clip grow">{name}</span>
        <span class="muted">{describeGrants(grants, group.name)}</span>
      </div>
    {:else}
      <p class="muted">No agent has a grant on this group.</p>
    {/each}
    <div>
      <button
        class={{ primary: agents.length === 0 && group.drafts === 0 }}
        onclick={() => (navigation.addingAgent = { group: group.name })}
      >
        <Plus />Add an agent
      </button>
    </div>
  </div>
</section>
