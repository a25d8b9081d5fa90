<!-- @component Shows a failure, unless it belongs to a field, which shows it itself. -->
<script lang="ts">
  import type { Failure } from '../app/api.ts';
  import Notice from './Notice.svelte';

  const { of }: { of: Failure | undefined } = $props();
</script>

{#if of && !of.field}<Notice kind="failure">{of.message}</Notice>{/if}
