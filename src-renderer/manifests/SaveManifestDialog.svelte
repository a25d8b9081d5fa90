<script lang="ts">
  import { ask, type Result } from '../app/api.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import ReportDialog from '../ui/ReportDialog.svelte';

  const { group, close }: { group: string; close: () => void } = $props();
  let agents = $state(false);
  let done = $state.raw<Result<'library.exportManifest'>>();

  async function submit(): Promise<'stay'> {
    const folder = await ask('app.chooseFolder', { title: 'Save the manifest in a folder' });
    if (folder !== undefined) done = await ask('library.exportManifest', { group, folder, agents });
    return 'stay';
  }
</script>

{#if done}
  <ReportDialog title="Saved the manifest" description="It is {done.file}." {close}>
    {#each done.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
  </ReportDialog>
{:else}
  <FormDialog
    title="Save {group} as a manifest"
    description="One YAML file with its tools, your edits and its connections, to review or to apply elsewhere. It holds no secret."
    action="Choose a folder…"
    {submit}
    {close}
  >
    <Checkbox label="Add its agents" hint="With their grants and settings, and without tokens." bind:checked={agents} />
  </FormDialog>
{/if}
