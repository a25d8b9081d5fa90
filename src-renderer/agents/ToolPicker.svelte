<script lang="ts">
  import { ask, type GroupToolRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import RiskBadge from '../tools/RiskBadge.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import { number } from '../ui/text.ts';

  const { pick }: { pick: (tool: GroupToolRow) => void } = $props();
  let search = $state('');
  let input: HTMLInputElement;
  const found = new Query(async () => (search.trim() ? ask('library.findTools', search) : undefined));

  function take(tool: GroupToolRow | undefined): void {
    if (!tool) return;
    pick(tool);
    search = '';
    input.focus();
  }

  /** Enter would submit the form around it. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (found.value?.tools.length === 1) take(found.value.tools[0]);
  }
</script>

<input
  bind:this={input}
  bind:value={search}
  aria-label="Grant a single tool"
  placeholder="Grant a single tool: search by name"
  {onkeydown}
/>
<FailureNotice of={found.failure} />
{#if found.value}
  <div {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
    {#each found.value.tools as tool (`${tool.group}/${tool.name}`)}
      <button type="button" class="quiet" onclick={() => take(tool)}>
        <code class="clip grow">{tool.group}/{tool.name}</code><RiskBadge risk={tool.risk} />
      </button>
    {:else}
      <p class="small muted">No tool has such a name.</p>
    {/each}
    {#if found.value.more > 0}<p class="small muted">{number(found.value.more)} more match. Add a word.</p>{/if}
  </div>
{/if}

<style>
  button {
    width: 100%;
    text-align: left;
  }
  p {
    padding: 4px 11px;
  }
  code {
    color: var(--text);
  }
</style>
