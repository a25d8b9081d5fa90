<script lang="ts">
  import { pathOf } from '../app/api.ts';
  import Field from '../ui/Field.svelte';
  import FilePicker from '../ui/FilePicker.svelte';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<div>
  <Field {label} placeholder="A PEM file" bind:value />
  <FilePicker label="Choose the {label.toLowerCase()}" take={([file]) => file && (value = pathOf(file))}>
    Choose…
  </FilePicker>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 6px;

    > :global(button) {
      height: 30px;
    }
  }
</style>
