<script lang="ts">
  import { Download } from '@lucide/svelte';
  import { ask } from '../app/api.ts';
  import { Query, Task } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/text.ts';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved, group }: { unsaved: UnsavedImport; group: string } = $props();
  const manifest = new Query(() => ask('import.manifest', unsaved.choice()));
  const saving = new Task();
  let saved = $state<string>();

  async function save(): Promise<void> {
    saved = await ask('import.saveManifest', { choice: unsaved.choice(), file: `${group}.toolrack.yaml` });
  }
</script>

<Loaded query={manifest} what="manifest">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section class="sheet" aria-label="Manifest" tabindex="0">
    <div class="row">
      <p class="muted grow">This import as a file, to review or to share. It holds no secret.</p>
      <button disabled={saving.busy} onclick={() => saving.run(save)}><Download />Save as a file…</button>
    </div>
    <FailureNotice of={saving.failure} />
    {#if saved}<Notice kind="success">Saved as {saved}</Notice>{/if}
    <pre>{manifest.value!.start}</pre>
    {#if manifest.value!.moreLines > 0}
      <p class="muted">The file has {plural(manifest.value!.moreLines, 'more line')}.</p>
    {/if}
  </section>
</Loaded>

<style>
  section {
    gap: 12px;
    outline-offset: -2px;
  }
  pre {
    font-size: 11.5px;
    white-space: pre-wrap;
  }
</style>
