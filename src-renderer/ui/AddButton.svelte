<!-- @component Adds a row to a list in a form. -->
<script lang="ts">
  import { Plus } from '@lucide/svelte';

  const { label, onclick }: { label: string; onclick: () => unknown } = $props();
</script>

<button type="button" class="quiet small" {onclick}><Plus />{label}</button>

<style>
  button {
    align-self: start;
    height: 20px;
    margin: 0 -7px;
    padding: 0 6px;
  }
</style>
