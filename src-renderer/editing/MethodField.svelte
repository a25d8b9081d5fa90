<!-- @component An HTTP method: one of the usual ones, or any other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';

  const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'];

  let { value = $bindable() }: { value: string } = $props();
  let isOther = $state(untrack(() => !METHODS.includes(value)));
</script>

{#if isOther}
  <Field label="Method" required bind:value {@attach (input) => void (input.value || input.focus())} />
{:else}
  <Select
    label="Method"
    options={[...METHODS.map((method): [string, string] => [method, method]), ['', 'Other…']]}
    bind:value={() => value, (method) => ([value, isOther] = [method, method === ''])}
  />
{/if}
