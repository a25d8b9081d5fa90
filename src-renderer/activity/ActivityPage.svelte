<script lang="ts">
  import { Settings2 } from '@lucide/svelte';
  import { ask, type ActivityRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { runCommand } from '../commands/registry.svelte.ts';
  import Blank from '../ui/Blank.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Select from '../ui/Select.svelte';
  import { number, plural } from '../ui/text.ts';
  import CallTable from './CallTable.svelte';

  type Outcome = ActivityRow['outcome'] | '';
  const OUTCOMES: [Outcome, string][] = [
    ['', 'Any outcome'],
    ['ok', 'ok'],
    ['error', 'error'],
    ['cancelled', 'cancelled'],
  ];
  const NO_FILTER = { agent: '', outcome: '' as Outcome, search: '' };

  let filter = $state({ ...NO_FILTER });
  let tick = $state(0);
  const activity = new Query(
    () => (void tick, ask('library.activity', { ...filter, outcome: filter.outcome || undefined })),
  );
  const { rows = [], matching = 0, agents = [] } = $derived({ ...activity.value });
  const latest = $derived(matching > rows.length ? `The latest ${number(rows.length)} of ` : '');

  // Any process may write the log, so it is asked again a moment after each answer.
  $effect(() => {
    void [activity.value, activity.failure];
    const timer = setTimeout(() => tick++, 700);
    return () => clearTimeout(timer);
  });
</script>

<Page title="Activity" subtitle={matching > 0 ? latest + plural(matching, 'call') : undefined}>
  {#snippet actions()}<button onclick={() => runCommand('serverSettings')}>
      <Settings2 />Server settings
    </button>{/snippet}
  <Loaded query={activity} what="activity">
    {#if agents.length === 0}
      <Blank
        title="No calls yet"
        text="Each call appears here as it ends, be it an agent’s or one of your own from “Try it”."
      />
    {:else}
      <div class="activity">
        <div class="filters" role="group" aria-label="Filters">
          <input
            aria-label="Search the activity"
            placeholder="Search by tool, decision or status"
            bind:value={filter.search}
          />
          <Select
            label="Agent"
            labelHidden
            options={[['', 'Any agent'], ...agents.map((name): [string, string] => [name, name])]}
            bind:value={filter.agent}
          />
          <Select label="Outcome" labelHidden options={OUTCOMES} bind:value={filter.outcome} />
        </div>
        {#if rows.length > 0}
          <CallTable {rows} />
        {:else}
          <Blank title="No calls match" text="Try fewer words, or another filter.">
            <button onclick={() => (filter = { ...NO_FILTER })}>Show all</button>
          </Blank>
        {/if}
      </div>
    {/if}
  </Loaded>
</Page>

<style>
  .activity {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .filters {
    display: grid;
    grid-template-columns: 1fr 160px 140px;
    gap: 8px;
    padding: 10px 16px 4px;
  }
</style>
