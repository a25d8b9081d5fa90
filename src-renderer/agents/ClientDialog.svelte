<!-- @component Shows what would change in a client's own config, and then changes it. -->
<script lang="ts">
  import { ask, type ClientEntry } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    agent: string;
    client: ClientEntry;
    undo: boolean;
    done: (news: string) => void;
    close: () => void;
  }

  const { agent, client, undo, done, close }: Props = $props();
  const { title } = $derived(client);
  /** The folder of a project, where its own config is meant. */
  let project = $state<string>();
  // As text, so that a change of the library does not plan anew behind the diff that is shown.
  const wanted = $derived(JSON.stringify({ agent, client: client.id, project, undo }));
  const plan = new Query(() => ask('library.planClient', JSON.parse(wanted)));
  const lines = $derived(
    plan.value?.diff
      .split('\n')
      .slice(2)
      .filter((line) => /^[+-]/.test(line)) ?? [],
  );

  async function chooseProject(): Promise<void> {
    project = await ask('app.chooseFolder', { title: 'Choose a project' });
  }

  async function submit(): Promise<void> {
    const { tools, changed } = await ask('library.applyClient', { diff: plan.value!.diff });
    // No count: the list also holds Toolrack's own tools, so it would differ from the one beside the agent's name.
    const proof = tools === undefined ? 'The entry is as it was before.' : 'The handshake worked.';
    done(changed ? `${proof} Restart ${title}.` : proof);
  }
</script>

<FormDialog
  title={undo ? `Undo the set-up of ${title}` : `Set up ${title}`}
  description={undo
    ? 'Toolrack’s entry goes back to what it was.'
    : 'Toolrack tests the entry, keeps a backup of the file, and changes nothing else in it.'}
  action={undo ? 'Undo the set-up' : lines.length > 0 ? 'Test and write' : 'Test'}
  ready={plan.value !== undefined && (!undo || lines.length > 0)}
  wide
  {submit}
  {close}
>
  <div class="stack">
    <div class="row">
      <code class="grow">{plan.value?.file}</code>
      {#if project}
        <button type="button" onclick={() => (project = undefined)}>For every project</button>
      {:else if client.hasProjects}
        <button type="button" onclick={chooseProject}>For one project…</button>
      {/if}
    </div>
    <FailureNotice of={plan.failure} />
    {#if plan.value}
      {#if lines.length > 0}
        <figure aria-label="Changes">
          {#each lines as line, index (index)}<pre
              data-tone={line.startsWith('+') ? 'green' : 'red'}>{line}</pre>{/each}
        </figure>
      {:else}
        <p class="muted">{undo ? 'It has no entry to undo.' : 'It already has this entry.'}</p>
      {/if}
      {#each plan.value.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
    {/if}
  </div>
</FormDialog>

<style>
  figure {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  pre {
    padding: 0 10px;
    background: var(--wash);
    font-size: 11.5px;
    white-space: pre-wrap;
  }
</style>
