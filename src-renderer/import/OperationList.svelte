<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OperationRow } from '../app/api.ts';
  import type { List } from '../tools/list.svelte.ts';
  import ToolList from '../tools/ToolList.svelte';
  import { number } from '../ui/text.ts';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  interface Props {
    unsaved: UnsavedImport;
    list: List<OperationRow>;
    label: string;
    actions?: Snippet;
  }

  const { unsaved, ...rest }: Props = $props();
</script>

<ToolList {...rest}>
  {#snippet extra({ index, tokens })}
    {#if unsaved.edits[index]}<span class="tag" data-tone="accent">edited</span>{/if}
    {#if tokens}<span class="cost muted" title="About {number(tokens)} tokens">~{number(tokens)}</span>{/if}
  {/snippet}
</ToolList>

<style>
  .cost {
    flex: none;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
</style>
