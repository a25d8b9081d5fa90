<!-- @component Chooses one of the tools that a test session lists, and calls it. -->
<script lang="ts">
  import { ask } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Field from '../ui/Field.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import Select from '../ui/Select.svelte';
  import { number } from '../ui/text.ts';
  import Caller from './Caller.svelte';

  const MOST_OPTIONS = 100;
  const FEW = 12;

  const { names }: { names: string[] } = $props();
  let search = $state('');
  let chosen = $state<string>();
  const matching = $derived.by(() => {
    const words = search.toLowerCase().match(/\S+/g) ?? [];
    return [...new Set(names)].filter((name) => words.every((word) => name.toLowerCase().includes(word)));
  });
  const options = $derived(matching.slice(0, MOST_OPTIONS));
  const name = $derived(options.find((each) => each === chosen) ?? options[0]);
  const tool = new Query(async () => {
    const asked = name;
    return asked === undefined ? undefined : { name: asked, ...(await ask('library.testTool', { name: asked })) };
  });
</script>

<div class="stack">
  {#if names.length > FEW}<Field label="Find a tool" placeholder="Words of its name" bind:value={search} />{/if}
  {#if name === undefined}
    <p class="muted">No tool has such a name.</p>
  {:else}
    <Select
      label="Tool"
      options={options.map((each) => [each, each])}
      hint={matching.length > MOST_OPTIONS ? `The first ${MOST_OPTIONS} of ${number(matching.length)}.` : undefined}
      bind:value={() => name, (each) => (chosen = each)}
    />
  {/if}
  {#if tool.value}<Markdown quiet text={tool.value.description} />{/if}
</div>
<FailureNotice of={tool.failure} />
{#if tool.value}
  {const form = $derived(tool.value)}
  {#key form.name}
    <Caller
      {form}
      target={form.name}
      send={(json, acknowledged) => ask('library.testCall', { name: form.name, json, acknowledged })}
    />
  {/key}
{/if}
