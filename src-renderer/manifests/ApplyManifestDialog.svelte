<!-- @component Shows the plan of a manifest, and then stores it. -->
<script lang="ts">
  import { FileCode } from '@lucide/svelte';
  import { ask, pathOf, type Result } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Copyable from '../ui/Copyable.svelte';
  import FilePicker from '../ui/FilePicker.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import ReportDialog from '../ui/ReportDialog.svelte';
  import PlanNotes from '../versions/PlanNotes.svelte';
  import PlannedTools from './PlannedTools.svelte';

  const { close }: { close: () => void } = $props();
  const reading = new Task();
  let file = $state('');
  let plan = $state.raw<Result<'library.planManifest'>>();
  let publish = $state(false);
  let tokens = $state.raw<Result<'library.applyManifest'>['agents']>();

  function take([chosen]: File[]): void {
    if (!chosen) return;
    void reading.run(async () => {
      [file, plan] = [pathOf(chosen), undefined];
      plan = await ask('library.planManifest', { file });
    });
  }

  async function submit(): Promise<'stay' | undefined> {
    const { group, agents } = await ask('library.applyManifest', { stamp: plan!.stamp, publish });
    await library.refresh();
    if (group) navigation.place = { page: 'group', name: group };
    tokens = agents;
    return tokens && 'stay';
  }
</script>

{#if tokens}
  <ReportDialog
    title="Applied the manifest"
    description="The tokens of its new agents are shown only now. A client needs one only over HTTP."
    {close}
  >
    {#each tokens as { name, token } (name)}
      <div class="field"><strong>{name}</strong><Copyable text={token} what="token of {name}" /></div>
    {/each}
  </ReportDialog>
{:else}
  <FormDialog
    title="Apply a manifest"
    description="You see its plan first. Nothing is stored before you save."
    action={publish ? 'Save and publish' : 'Save as drafts'}
    ready={plan !== undefined}
    wide
    {submit}
    {close}
  >
    <div class="row">
      <FilePicker label="Choose a file" {take}><FileCode />Choose a file</FilePicker>
      <code class="muted" role="status">{reading.busy ? 'Reading…' : file}</code>
    </div>
    {#if reading.failure}<Notice kind="failure"><span class="lines">{reading.failure.message}</span></Notice>{/if}
    {#if plan}
      <PlanNotes {plan} />
      <PlannedTools rows={plan.plan} />
      <Checkbox
        label="Publish now"
        hint="Otherwise its tools are drafts, which no agent sees."
        bind:checked={publish}
      />
    {/if}
  </FormDialog>
{/if}

<style>
  .lines {
    white-space: pre-wrap;
  }
</style>
