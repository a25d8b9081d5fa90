<script lang="ts">
  import { PlugZap } from '@lucide/svelte';
  import { ask, type Result } from '../app/api.ts';
  import type { Task } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved, testing }: { unsaved: UnsavedImport; testing: Task } = $props();
  let last = $state.raw<{ of: string; trial: Result<'import.test'> }>();
  const typed = $derived(JSON.stringify(unsaved.form.choice()));
  // An outcome says nothing of what has been typed since.
  const trial = $derived(last?.of === typed ? last.trial : undefined);

  async function test(): Promise<void> {
    last = unsaved.task.failure = undefined;
    last = { of: typed, trial: await ask('import.test', { ...unsaved.choice(), agent: undefined }) };
  }
</script>

<div class="stack">
  <div class="row">
    <button type="button" aria-busy={testing.busy} onclick={() => testing.run(test)}>
      <PlugZap />{testing.busy ? 'Testing…' : 'Test the connection'}
    </button>
    <span class="small muted">Sends one read that needs no input.</span>
  </div>
  <FailureNotice of={testing.failure} />
  {#if trial}
    <div role="status" aria-label="Test" {@attach (outcome) => outcome.scrollIntoView({ block: 'nearest' })}>
      <Notice kind={trial.problem ? 'failure' : 'success'}>
        <p>
          {trial.problem ?? `The API answered in ${trial.milliseconds} ms.`}
          {#if !trial.problem && !trial.isSecured && unsaved.form.auth !== 'none'}
            The document does not say that this read needs the secret, so the secret may still be wrong.
          {/if}
        </p>
        <code class="muted">{trial.request}</code>
      </Notice>
    </div>
  {/if}
</div>
