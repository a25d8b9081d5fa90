<!-- @component Parameters and schemas as a tree. Only what is open is in the page. -->
<script lang="ts">
  import { ChevronRight } from '@lucide/svelte';
  import type { InputView } from '../app/api.ts';
  import Markdown from '../ui/Markdown.svelte';
  import { number } from '../ui/text.ts';
  import SchemaTree from './SchemaTree.svelte';

  const AT_A_TIME = 60;
  const CUTS = { repeats: 'It has the same fields as above.', large: 'Its fields are too deep to show here.' };

  const { nodes, nested = false }: { nodes: InputView[]; nested?: boolean } = $props();
  // All of it starts anew with other nodes.
  let open = $derived<InputView[]>(nodes.length === 1 && !nested ? nodes : []);
  let most = $derived(Math.min(nodes.length, AT_A_TIME));
  const sorted = $derived(nodes.toSorted((a, b) => Number(b.required) - Number(a.required)));

  function toggle(node: InputView): void {
    open = open.includes(node) ? open.filter((other) => other !== node) : [...open, node];
  }
</script>

<ul class={{ nested }}>
  {#each sorted.slice(0, most) as node, index (index)}
    {const isOpen = $derived(open.includes(node))}
    <li>
      <div class="row">
        {#if node.children}
          <button class="quiet" type="button" aria-expanded={isOpen} onclick={() => toggle(node)}>
            <ChevronRight /><code class="clip">{node.name}</code>
          </button>
        {:else}
          <code>{node.name}</code>
        {/if}
        <span class="small muted clip grow" title={node.type}>{node.type}</span>
        {#if node.required}<span class="small required">required</span>{/if}
        {#if node.in}<span class="tag" data-tone="plain">{node.in}</span>{/if}
      </div>
      {#if node.description}<Markdown quiet text={node.description} />{/if}
      {#if node.facts}<p class="facts-line mono muted">{node.facts.join(' · ')}</p>{/if}
      {#if node.cut}<p class="small muted">{CUTS[node.cut]}</p>{/if}
      {#if isOpen && node.children}<SchemaTree nodes={node.children} nested />{/if}
    </li>
  {/each}
  {#if most < nodes.length}
    <li>
      <button class="quiet" type="button" onclick={() => (most += AT_A_TIME)}>
        Show more ({number(nodes.length - most)} left)
      </button>
    </li>
  {/if}
</ul>

<style>
  li {
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }
  .nested {
    margin: 4px 0 0 3px;
    padding-left: 12px;
    border-left: 1px solid var(--line-strong);

    li {
      padding: 4px 0;
      border: none;
    }
  }
  code {
    color: var(--text);
    font-weight: 600;
  }
  button {
    gap: 2px;
    max-width: 70%;
    height: 20px;
    margin-left: -5px;
    padding: 0 2px 0 0;

    &[aria-expanded='true'] :global(svg) {
      rotate: 90deg;
    }
  }
  .required {
    flex: none;
    color: var(--accent);
  }
  .facts-line {
    margin-top: 2px;
    font-size: 11px;
  }
</style>
