<!-- @component Writes a tool by hand, or changes one. It shows the plan first, as any import does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type Result, type StoredToolView, type WrittenFields } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import Columns from '../ui/Columns.svelte';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Pairs from '../ui/Pairs.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import PlanNotes from '../versions/PlanNotes.svelte';
  import { ArgumentTable } from './argument-table.svelte.ts';
  import MethodField from './MethodField.svelte';
  import WrittenArguments from './WrittenArguments.svelte';

  const OUTCOMES: Record<string, string> = {
    create: 'gets a new draft',
    update: 'has its draft changed',
    unchanged: 'stays as it is',
  };
  const BLANK: WrittenFields = { method: 'GET', url: '', headers: [], inputSchema: '', places: {} };

  const { group = '', stored, close }: { group?: string; stored?: StoredToolView; close: () => void } = $props();
  const { method, url, headers, ...schema } = untrack(() => stored?.written ?? BLANK);
  const id = $props.id();
  const table = new ArgumentTable(schema);
  const request = $state(structuredClone({ method, url, headers }));
  const form = $state(
    untrack(() => ({
      group,
      name: stored?.name ?? '',
      description: stored?.edits.description ?? '',
      version: stored?.version ?? '1',
      allowPrivate: false,
    })),
  );
  const isNewGroup = $derived(!library.groups.some(({ name }) => name === form.group));
  const tool = $derived({
    ...$state.snapshot(form),
    fields: { ...$state.snapshot(request), ...table.fields() },
    allowPrivate: isNewGroup ? form.allowPrivate : undefined,
  });
  /** A plan holds for what was typed when it was made. */
  let plan = $derived.by<Result<'library.planWritten'> | undefined>(() => void tool);

  const untouched = untrack(() => JSON.stringify(tool));
  let isLeaving = $derived.by(() => (void tool, false));

  /** Escape is an easy key to press in an editor, so typed work goes only at the second asking. */
  function leave(): void {
    if (isLeaving || JSON.stringify(tool) === untouched) close();
    else isLeaving = true;
  }

  async function submit(): Promise<'stay'> {
    const shown = plan;
    plan = undefined;
    if (!shown) {
      plan = await ask('library.planWritten', tool);
      return 'stay';
    }
    await ask('library.saveWritten', { tool, stamp: shown.stamp });
    await library.refresh();
    if (!stored) navigation.place = { page: 'group', name: form.group };
    close();
    return 'stay';
  }
</script>

<FormDialog
  title={stored ? `Request of ${stored.name}` : 'Write a tool'}
  description="One HTTP request that an agent can make. It is saved as a draft."
  action={plan ? 'Save the draft' : 'Show the plan'}
  wide
  {submit}
  close={leave}
>
  {#snippet children(failure)}
    <Columns widths="1fr 1fr 96px">
      <Field
        label="Name"
        required
        readonly={!!stored}
        field="toolName"
        {failure}
        placeholder="get_order"
        bind:value={form.name}
      />
      <Field
        label="Group"
        required
        readonly={!!stored}
        field="group"
        {failure}
        placeholder="A new or an existing one"
        list="{id}-groups"
        bind:value={form.group}
      />
      <Field label="Version" required bind:value={form.version} />
    </Columns>
    <datalist id="{id}-groups">
      {#each library.groups as { name } (name)}<option value={name}></option>{/each}
    </datalist>
    <TextArea label="Description" placeholder="What it gives, and when to use it" bind:value={form.description} />
    <Columns widths="104px 1fr">
      <MethodField bind:value={request.method} />
      <Field
        label="URL"
        class="mono"
        required
        field="url"
        {failure}
        placeholder={'https://api.example.com/orders/{id}'}
        hint={'{id} stands for an argument, and {{ global.NAME }} for a variable.'}
        bind:value={request.url}
      />
    </Columns>
    <Pairs
      label="Headers"
      noun="header"
      example="Authorization"
      placeholder={() => 'Bearer {{ global.token }}'}
      fault={failure?.field === 'headers' ? failure.message : undefined}
      bind:pairs={request.headers}
    />
    <WrittenArguments {table} request={$state.snapshot(request)} {failure} />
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
            <code>{name}</code>
            {OUTCOMES[action] ?? action}, with the risk <strong>{risk}</strong>{note && `: ${note}`}.
          </Notice>
        {/each}
        <PlanNotes {plan} />
      </div>
    {/if}
    {#if isLeaving}
      <div role="alert" {@attach (notice) => notice.scrollIntoView()}>
        <Notice kind="warning">This is not saved. Cancel once more to discard it.</Notice>
      </div>
    {/if}
  {/snippet}
</FormDialog>
