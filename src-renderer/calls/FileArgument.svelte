<!-- @component Files from the disk, as the JSON that an agent would give. -->
<script lang="ts">
  import { Paperclip, X } from '@lucide/svelte';
  import { isObject, parseExact } from '../ui/exact-json.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { base64Of, sizeText } from './bytes.ts';

  interface Props {
    key: string;
    many: boolean;
    mostBytes: number;
    value: string;
  }

  let { key, many, mostBytes, value = $bindable() }: Props = $props();
  const given = $derived([parseExact(value) ?? []].flat());
  let fault = $state<string>();

  function give(files: unknown[]): void {
    value = files.length > 0 ? JSON.stringify(many ? files : files[0]) : '';
  }

  async function read(file: File): Promise<object> {
    if (file.size > mostBytes) throw new Error(`it is larger than the ${sizeText(mostBytes)} that a call can carry.`);
    return { filename: file.name, base64: await base64Of(file), contentType: file.type || undefined };
  }

  async function take(files: File[]): Promise<void> {
    fault = undefined;
    for (const file of files) {
      await read(file).then(
        (content) => give(many ? [...given, content] : [content]),
        (error: Error) => (fault = `${file.name} was not taken: ${error.message}`),
      );
    }
  }
</script>

{#each given as file, index (index)}
  {const { filename = 'A file', base64 = '' } = $derived(isObject(file) ? file : {})}
  <div class="file row">
    <span class="clip">{filename}</span>
    <span class="small muted grow">{sizeText(Math.floor(String(base64).replace(/=?=$/, '').length * 0.75))}</span>
    <IconButton label="Remove {filename}" Icon={X} onclick={() => give(given.toSpliced(index, 1))} />
  </div>
{/each}
{#if many || given.length === 0}
  <div>
    <FilePicker label="Choose a file for {key}" multiple={many} {take}><Paperclip />Choose a file</FilePicker>
  </div>
{/if}
{#if fault}<Notice kind="failure">{fault}</Notice>{/if}

<style>
  .file {
    padding-left: 9px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    white-space: nowrap;
  }
</style>
