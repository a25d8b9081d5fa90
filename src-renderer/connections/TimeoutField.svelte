<script lang="ts">
  import type { Failure } from '../app/api.ts';
  import Field from '../ui/Field.svelte';

  let { value = $bindable(), failure }: { value: string; failure: Failure | undefined } = $props();
</script>

<Field label="Timeout in seconds" field="timeout" {failure} placeholder="As long as a call may take" bind:value />
