<!-- @component Takes a call's arguments in a form or as JSON, sends it and shows the answer. -->
<script lang="ts">
  import { Play } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { AnswerView, CallForm } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import Copyable from '../ui/Copyable.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segments from '../ui/Segments.svelte';
  import { number, plural } from '../ui/text.ts';
  import ArgumentField from './ArgumentField.svelte';
  import { jsonOf, valuesOf, type Values } from './arguments.ts';

  const MODES = ['Form', 'JSON'] as const;
  /** With more fields, the optional ones would push the request and its button out of view. */
  const FEW = 5;

  interface Props {
    form: CallForm;
    /** Names where the call goes. An acknowledgement holds for one target and one set of arguments. */
    target: string;
    send: (json: string, acknowledged: boolean) => Promise<AnswerView>;
    /** Shows what would be sent. */
    preview?: Snippet<[json: string]>;
  }

  const { form, target, send, preview }: Props = $props();
  const task = new Task();
  let mode = $state<(typeof MODES)[number]>('Form');
  let values = $state.raw<Values>({});
  let typed = $state('');
  let answer = $state.raw<AnswerView>();
  let acknowledgedCall = $state<string>();

  let showsAll = $state(false);

  const fields = $derived(
    form.fields.filter(
      ({ key, required }) => showsAll || form.fields.length <= FEW || required || Object.hasOwn(values, key),
    ),
  );
  const json = $derived(mode === 'JSON' ? typed : jsonOf(form.fields, values));
  const call = $derived(target + json);
  const acknowledged = $derived(acknowledgedCall === call);
  const isReady = $derived(!task.busy && (acknowledged || !form.isWrite));
  /** JSON that the fields cannot hold stays in view, so that nothing typed is lost. */
  let staysJson = $state(false);

  function setMode(next: typeof mode): void {
    const fitting = next === 'Form' ? valuesOf(form.fields, typed) : values;
    staysJson = !fitting;
    if (next === 'JSON') typed = json;
    if (fitting) [values, mode] = [fitting, next];
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isReady) return;
    void task.run(async () => {
      const sending = send(json, acknowledged);
      answer = acknowledgedCall = undefined;
      answer = await sending;
    });
  }
</script>

<form class="stack loose" {onsubmit}>
  <div class="fields stack">
    <div class="row">
      <h3 class="grow">Arguments</h3>
      {#key staysJson}<Segments
          label="How to give the arguments"
          options={MODES}
          bind:value={() => mode, setMode}
        />{/key}
    </div>
    {#if mode === 'JSON'}
      <textarea
        class="mono"
        aria-label="Arguments as JSON"
        spellcheck="false"
        bind:value={typed}
        oninput={() => (staysJson = false)}></textarea>
      {#if staysJson}<Notice kind="info">The form cannot hold all of this, so it stays as JSON.</Notice>{/if}
    {:else}
      {#each fields as field (field.key)}
        {const { key } = $derived(field)}
        <ArgumentField
          {field}
          bind:value={
            () => (Object.hasOwn(values, key) ? values[key]! : ''), (text) => (values = { ...values, [key]: text })
          }
        />
      {:else}
        {#if form.fields.length === 0}<p class="muted">It takes none.</p>{/if}
      {/each}
      {#if fields.length < form.fields.length}
        <div>
          <button type="button" onclick={() => (showsAll = true)}>
            Show {plural(form.fields.length - fields.length, 'optional argument')}
          </button>
        </div>
      {/if}
    {/if}
  </div>
  {@render preview?.(json)}
  <div class="send stack">
    {#if form.isWrite}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => acknowledged, (yes) => (acknowledgedCall = yes ? call : undefined)}
        />
        I know that this changes real data
      </label>
    {/if}
    <button class="primary" disabled={!isReady}><Play />{task.busy ? 'Sending…' : 'Send'}</button>
  </div>
  <FailureNotice of={task.failure} />
  {#if answer}
    <section class="stack" aria-label="Answer" {@attach (section) => section.scrollIntoView({ block: 'nearest' })}>
      <div class="row">
        <h3 class="grow">Answer</h3>
        <span class="small muted">{number(answer.milliseconds)} ms</span>
        <span class="tag" data-tone={answer.isError ? 'red' : 'green'}>{answer.isError ? 'error' : 'ok'}</span>
      </div>
      <Copyable text={answer.text} what="answer" />
      {#each answer.attachments as type, index (index)}<p class="small muted">
          With content of the type {type}.
        </p>{/each}
    </section>
  {/if}
</form>

<style>
  .send {
    align-items: start;
  }
  .fields {
    gap: 12px;
  }
</style>
