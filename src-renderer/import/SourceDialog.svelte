<!-- @component Asks for a document's URL or its text. -->
<script lang="ts">
  import type { Source } from '../app/api.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import { importer } from './importer.svelte.ts';
  import { fitsAField } from './source.ts';

  const { source }: { source: Exclude<Source, { kind: 'file' }> } = $props();
  let typed = $derived(source.kind === 'url' ? source.url : source.text);
  const isUrl = $derived(source.kind === 'url');

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (fitsAField(text)) return;
    event.preventDefault();
    importer.typing = undefined;
    importer.open({ kind: 'text', text });
  }
</script>

<FormDialog
  title={isUrl ? 'Open a URL' : 'Paste a document'}
  description={isUrl
    ? 'The address of the API’s OpenAPI or Swagger file, such as /openapi.json, or of the page of docs that shows it.'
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
    <TextArea label="Document" class="mono pasted" placeholder="openapi: 3.1.0" bind:value={typed} {onpaste} />
  {/if}
</FormDialog>

<style>
  :global(textarea.pasted) {
    height: 44vh;
    max-height: none;
    white-space: pre;
  }
</style>
