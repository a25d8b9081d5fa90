<!-- @component Takes a call's arguments in a form or as JSON, sends it and shows the answer. -->
<script lang="ts">
  import { Play } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { AnswerView, CallForm } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import JsonEditor from '../ui/JsonEditor.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segments from '../ui/Segments.svelte';
  import { plural } from '../ui/text.ts';
  import Answer from './Answer.svelte';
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
  let staysJson = $derived.by(() => (void typed, false));

  function setMode(next: typeof mode): void {
    const fitting = next === 'Form' ? valuesOf(form.fields, typed) : values;
    if (next === 'JSON') typed = json;
    staysJson = !fitting;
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
      <JsonEditor label="Arguments as JSON" bind:value={typed} />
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
  {#if answer}<Answer {answer} />{/if}
</form>

<style>
  .send {
    align-items: start;
  }
  .fields {
    gap: 12px;
  }
</style>
