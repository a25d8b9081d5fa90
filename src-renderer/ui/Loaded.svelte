<!-- @component Shows its content once a query has its answer, and until then why not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Query } from '../app/async.svelte.ts';
  import Blank from './Blank.svelte';

  const { query, what, children }: { query: Query<unknown>; what: string; children: Snippet } = $props();
</script>

{#if query.failure}
  <Blank kind="failed" title="The {what} could not be read" text={query.failure.message} />
{:else if query.value === undefined}
  <Blank kind="loading" title="Reading the {what}" />
{:else}
  {@render children()}
{/if}
