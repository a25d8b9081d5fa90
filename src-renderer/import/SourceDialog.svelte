<!-- @component Asks for a document's URL or its text. -->
<script lang="ts">
  import type { Source } from '../app/api.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import { importer } from './importer.svelte.ts';

  const { source }: { source: Exclude<Source, { kind: 'file' }> } = $props();
  let typed = $derived(source.kind === 'url' ? source.url : source.text);
  const isUrl = $derived(source.kind === 'url');
</script>

<FormDialog
  title={isUrl ? 'Open a URL' : 'Paste a document'}
  description={isUrl
    ? 'The address of the API’s OpenAPI or Swagger file. It often ends in openapi.json or swagger.json.'
    : 'OpenAPI or Swagger, in JSON or YAML.'}
  action="Open"
  wide={!isUrl}
  ready={typed.trim() !== ''}
  submit={async () => importer.open(isUrl ? { kind: 'url', url: typed.trim() } : { kind: 'text', text: typed })}
  close={() => (importer.typing = undefined)}
>
  {#if isUrl}
    <Field label="URL" placeholder="https://example.com/openapi.json" bind:value={typed} />
  {:else}
    <TextArea label="Document" class="mono pasted" placeholder="openapi: 3.1.0" bind:value={typed} />
  {/if}
</FormDialog>

<style>
  :global(textarea.pasted) {
    height: 44vh;
    max-height: none;
    white-space: pre;
  }
</style>
