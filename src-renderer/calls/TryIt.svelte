<script lang="ts">
  import { ask, type Input } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Select from '../ui/Select.svelte';
  import Caller from './Caller.svelte';
  import RequestPreview from './RequestPreview.svelte';

  const { tool }: { tool: Input<'library.tool'> } = $props();
  const connections = $derived(library.groups.find(({ name }) => name === tool.group)?.connections ?? []);
  let chosen = $state<string>();
  const { name: connection = '', baseUrl = '' } = $derived(
    connections.find(({ name }) => name === chosen) ?? connections[0] ?? ({} as Partial<(typeof connections)[number]>),
  );
  const form = new Query(() => ask('library.callForm', { tool, connection }));
</script>

{#if connections.length > 1}
  <Select
    label="Connection"
    options={connections.map(({ name }) => [name, name])}
    bind:value={() => connection, (name) => (chosen = name)}
  />
{/if}
<FailureNotice of={form.failure} />
{#if form.value}
  <Caller
    form={form.value}
    target="{connection} {baseUrl} {tool.version}"
    send={(json, acknowledged) => ask('library.call', { trial: { tool, connection, json }, acknowledged })}
  >
    {#snippet preview(json)}<RequestPreview trial={{ tool, connection, json }} />{/snippet}
  </Caller>
{/if}
