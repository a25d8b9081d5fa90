<script lang="ts">
  import { ask, type GroupToolRow, type StoredToolView } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { changeStates } from '../groups/lifecycle.ts';
  import { history } from '../history/history.svelte.ts';
  import { MARK_TONES } from '../tools/list.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import SideBySide from './SideBySide.svelte';

  const { row, tool }: { row: GroupToolRow; tool: StoredToolView } = $props();
  const others = $derived(tool.versions.filter(({ version }) => version !== tool.version));
  let chosen = $state<string>();
  const other = $derived(others.find(({ version }) => version === chosen) ?? others[0]);
  /** The earlier comes first, so that a break is one for those who move on. */
  const [from, to] = $derived(
    other?.state === 'draft' ? [tool.version, other.version] : [other?.version, tool.version],
  );
  const comparison = new Query(async () =>
    from === undefined
      ? undefined
      : ask('library.compare', { tool: { group: row.group, name: row.name, version: to }, from }),
  );
</script>

<ul aria-label="Versions">
  {#each tool.versions as { version, state } (version)}
    <li class="row">
      <span class="clip">Version {version}</span>
      <span class="tag" data-tone={MARK_TONES[state]}>{state}</span>
      <span class="grow"></span>
      {#if version !== tool.version && version !== other?.version}
        <button class="quiet" onclick={() => (chosen = version)}>Compare</button>
      {/if}
      {#if state !== 'published'}
        <button onclick={() => history.reporting(() => changeStates('publish', [row], version))}>
          {state === 'draft' ? 'Publish' : 'Publish again'}
        </button>
      {/if}
    </li>
  {/each}
</ul>
<FailureNotice of={comparison.failure} />
{#if from === undefined}
  <p class="muted">This is its only version. A refresh that changes it adds another.</p>
{:else if comparison.value}
  <SideBySide comparison={comparison.value} before="Version {from}" after="Version {to}" />
{/if}

<style>
  li {
    height: 40px;
    border-bottom: 1px solid var(--line);
  }
</style>
