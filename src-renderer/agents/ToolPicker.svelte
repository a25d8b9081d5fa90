<script lang="ts">
  import { ask, type Result } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import RiskBadge from '../tools/RiskBadge.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';

  type Found = Result<'library.findTools'>[number];

  const { pick }: { pick: (tool: Found) => void } = $props();
  let search = $state('');
  let input: HTMLInputElement;
  const found = new Query(async () => (search.trim() ? ask('library.findTools', search) : undefined));

  function take(tool: Found | undefined): void {
    if (!tool) return;
    pick(tool);
    search = '';
    input.focus();
  }

  /** Enter would submit the form around it. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (found.value?.length === 1) take(found.value[0]);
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
  <div>
    {#each found.value as tool (`${tool.group}/${tool.name}`)}
      <button type="button" class="quiet" onclick={() => take(tool)}>
        <code class="clip grow">{tool.group}/{tool.name}</code><RiskBadge risk={tool.risk} />
      </button>
    {:else}
      <p class="small muted">No tool has such a name.</p>
    {/each}
  </div>
{/if}

<style>
  button {
    width: 100%;
    text-align: left;
  }
  code {
    color: var(--text);
  }
</style>
