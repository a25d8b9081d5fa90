<!-- @component Writes a tool by hand, or changes one. It shows the plan first, as any import does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type Result, type StoredToolView, type WrittenFields } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import PlanNotes from '../versions/PlanNotes.svelte';

  const BLANK: WrittenFields = { method: 'GET', url: '', headers: '', inputSchema: '', places: {} };
  const EXAMPLE = '{\n  "properties": { "id": { "type": "integer" } },\n  "required": ["id"]\n}';

  const { group = '', stored, close }: { group?: string; stored?: StoredToolView; close: () => void } = $props();
  const form = $state(
    untrack(() => ({
      group,
      name: stored?.name ?? '',
      description: stored?.edits.description ?? '',
      version: stored?.version ?? '1',
      fields: { ...(stored?.written ?? BLANK) },
      allowPrivate: false,
    })),
  );
  const isNewGroup = $derived(!library.groups.some(({ name }) => name === form.group));
  const tool = $derived({ ...$state.snapshot(form), allowPrivate: isNewGroup ? form.allowPrivate : undefined });
  /** A plan holds for what was typed when it was made. */
  let plan = $derived.by<Result<'library.planWritten'> | undefined>(() => void tool);

  async function submit(): Promise<'stay' | undefined> {
    const shown = plan;
    plan = undefined;
    if (!shown) {
      plan = await ask('library.planWritten', tool);
      return 'stay';
    }
    await ask('library.saveWritten', { tool, stamp: shown.stamp });
    await library.refresh();
    if (!stored) navigation.place = { page: 'group', name: form.group };
  }
</script>

<FormDialog
  title={stored ? `Request of ${stored.name}` : 'Write a tool'}
  description="One HTTP request that an agent can make. It is saved as a draft."
  action={plan ? 'Save the draft' : 'Show the plan'}
  wide
  {submit}
  {close}
>
  {#snippet children(failure)}
    <div class="names">
      <Field label="Name" required readonly={!!stored} placeholder="get_order" bind:value={form.name} />
      <Field label="Group" required readonly={!!stored} field="group" {failure} bind:value={form.group} />
      <Field label="Version" required bind:value={form.version} />
    </div>
    <TextArea label="Description" placeholder="What it gives, and when to use it" bind:value={form.description} />
    <div class="request">
      <Field label="Method" required bind:value={form.fields.method} />
      <Field
        label="URL"
        required
        placeholder={'https://api.example.com/orders/{id}'}
        hint={'{id} stands for an argument, and {{ global.NAME }} for a variable.'}
        bind:value={form.fields.url}
      />
    </div>
    <TextArea
      label="Headers"
      class="mono"
      placeholder={'Authorization: Bearer {{ global.token }}'}
      bind:value={form.fields.headers}
    />
    <TextArea
      label="Input schema"
      class="mono"
      placeholder={EXAMPLE}
      hint="JSON Schema. Arguments that the URL and the headers do not name go in the query, or in the body if there is one."
      bind:value={form.fields.inputSchema}
    />
    {#if isNewGroup}
      <Checkbox
        label="Allow private addresses"
        hint="Needed for an API on this computer or on your own network."
        bind:checked={form.allowPrivate}
      />
    {/if}
    {#if plan}
      <div class="stack" {@attach (notes) => notes.scrollIntoView()}>
        {#each plan.plan as { action, tool: name, risk, note } (name)}
          <Notice kind="info">
            {action} <code>{name}</code>, with the risk <strong>{risk}</strong>{note && `: ${note}`}
          </Notice>
        {/each}
        <PlanNotes {plan} />
      </div>
    {/if}
  {/snippet}
</FormDialog>

<style>
  .names,
  .request {
    display: grid;
    grid-template-columns: 1fr 1fr 96px;
    gap: 12px;
  }
  .request {
    grid-template-columns: 96px 1fr;
  }
</style>
