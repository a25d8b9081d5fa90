<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Row, ToolView } from '../app/api.ts';
  import Markdown from '../ui/Markdown.svelte';
  import RiskBadge from './RiskBadge.svelte';
  import SchemaTree from './SchemaTree.svelte';

  interface Props {
    row: Row;
    /** Absent while it loads, and for an unsupported operation. */
    tool: ToolView | undefined;
    close: () => void;
    /** Leaves out the description and the schemas. */
    brief?: boolean;
    /** More beside its risk. */
    tags?: Snippet;
    /** What matters more than the description. */
    children?: Snippet;
  }

  const { row, tool, close, brief, tags, children }: Props = $props();
</script>

<section class="sheet" aria-label="Detail">
  <div class="stack">
    <div class="heading row">
      <h2 class="grow">{row.name}</h2>
      <button class="quiet icon" aria-label="Close the detail" onclick={close}><X /></button>
    </div>
    <code>
      <span class="muted">{row.method}</span>
      {#each row.path.split(/(?=\/)/) as segment, index (index)}{segment}<wbr />{/each}
    </code>
    <div class="row wrap">
      <RiskBadge risk={row.risk} />
      <!-- Only what is not plain anyway: every read is safe to repeat, and nearly every tool reaches outside. -->
      {#if tool && !(row.risk === 'reads' && tool.safeToRepeat)}
        <span class="tag" data-tone="plain">{tool.safeToRepeat ? '' : 'not '}safe to repeat</span>
      {/if}
      {#if tool?.reachesOutside === false}<span class="tag" data-tone="plain">does not reach outside</span>{/if}
      {#if tool?.deprecated}<span class="tag" data-tone="amber">deprecated by its source</span>{/if}
      {@render tags?.()}
    </div>
  </div>
  {@render children?.()}
  {#if tool && !brief}
    <div class="stack">
      <h3>Description</h3>
      <Markdown text={tool.description} />
    </div>
    <div class="stack">
      <h3>Inputs</h3>
      {#if tool.inputs.length > 0}<SchemaTree nodes={tool.inputs} />{:else}<p class="muted">It takes none.</p>{/if}
    </div>
    {#if tool.answer}
      <div class="stack">
        <h3>Answer</h3>
        <SchemaTree nodes={tool.answer} />
      </div>
    {/if}
  {/if}
</section>

<style>
  .heading {
    margin: -4px -4px -4px 0;
  }
</style>
