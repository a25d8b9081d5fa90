<!-- @component The arguments of a hand-written tool: a table, or their JSON Schema. -->
<script lang="ts">
  import { ask, type Failure, type UsualPlace, type WrittenFields } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import AddButton from '../ui/AddButton.svelte';
  import JsonEditor from '../ui/JsonEditor.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segments from '../ui/Segments.svelte';
  import { newRow, type ArgumentRow as Row, type ArgumentTable } from './argument-table.svelte.ts';
  import ArgumentRow from './ArgumentRow.svelte';

  const VIEWS = ['Table', 'JSON Schema'] as const;
  const EXAMPLE = '{ "properties": { "id": { "type": "integer" } }, "required": ["id"] }';

  interface Props {
    table: ArgumentTable;
    request: Pick<WrittenFields, 'method' | 'url' | 'headers'>;
    failure: Failure | undefined;
  }

  const { table, request, failure }: Props = $props();
  const keys = $derived(table.rows.map(({ key }) => key.trim()));
  const placed = new Query(() => ask('library.placeArguments', { ...request, keys }));
  const usualOf = (key: string): UsualPlace | undefined => placed.value?.find((each) => each.key === key.trim())?.place;
  /** What the request names is an argument without a row. It gets one as soon as a person says more of it. */
  const implied = $derived(
    (placed.value ?? []).flatMap(({ key, place }) =>
      place === 'named' && !keys.includes(key) ? newRow(key, true) : [],
    ),
  );
  /** Counts the times that the JSON could not become rows, since it was last typed in. */
  let refusals = $derived.by(() => (void table.json, 0));

  function change(row: Row, fields: Partial<Row>): void {
    const rows = implied.includes(row) ? [...implied, ...table.rows] : table.rows;
    table.rows = rows.map((each) => (each === row ? { ...row, ...fields } : each));
  }

  function show(view: (typeof VIEWS)[number]): void {
    if (view === 'JSON Schema') table.showJson();
    else if (!table.showRows()) refusals++;
  }
</script>

<div class="stack" role="group" aria-label="Arguments">
  <div class="row">
    <span class="label grow">Arguments</span>
    {#key refusals}
      <Segments
        label="How to give them"
        options={VIEWS}
        bind:value={() => VIEWS[table.json === undefined ? 0 : 1], show}
      />
    {/key}
  </div>
  {#if table.json !== undefined}
    <JsonEditor label="Input schema" example={EXAMPLE} bind:value={table.json} />
    {#if refusals > 0}<Notice kind="info">The table cannot hold all of this, so it stays as JSON.</Notice>{/if}
  {:else}
    {#if implied.length + table.rows.length > 0}
      <table>
        <thead class="small muted">
          <tr>
            <th style:width="22%">Name</th><th style:width="102px">Type</th><th style:width="96px">Goes in</th>
            <th>Description</th><th style:width="60px">Required</th><td style:width="22px"></td>
          </tr>
        </thead>
        <tbody>
          {#each [...implied, ...table.rows] as row, index (row.id)}
            <ArgumentRow
              {row}
              number={index + 1}
              usual={usualOf(row.key)}
              isTwice={keys.filter((key) => key === row.key.trim()).length > 1}
              change={(fields) => change(row, fields)}
              remove={implied.includes(row)
                ? undefined
                : () => (table.rows = table.rows.filter((each) => each !== row))}
            />
          {/each}
        </tbody>
      </table>
    {/if}
    <AddButton label="Add an argument" onclick={() => (table.rows = [...table.rows, newRow()])} />
  {/if}
  {#if failure?.field === 'schema'}<Notice kind="failure">{failure.message}</Notice>{/if}
</div>

<style>
  .label {
    font-weight: 500;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0;
    font-weight: 500;
    text-align: left;
  }
</style>
