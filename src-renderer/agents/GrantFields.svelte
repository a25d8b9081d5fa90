<script lang="ts">
  import type { GroupToolRow } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import Select from '../ui/Select.svelte';
  import { plural } from '../ui/text.ts';
  import type { Grant } from './grants.ts';
  import ToolPicker from './ToolPicker.svelte';

  type Target = Pick<Grant, 'group' | 'tool'>;

  let { grants = $bindable() }: { grants: Grant[] } = $props();
  const isFor = (target: Target) => (grant: Grant) => grant.group === target.group && grant.tool === target.tool;

  /** With nothing, it revokes. */
  function set(target: Target, change: Partial<Grant> | undefined): void {
    const held = grants.find(isFor(target));
    if (!change) grants = grants.filter((grant) => grant !== held);
    else if (held) grants = grants.map((grant) => (grant === held ? { ...held, ...change } : grant));
    else grants = [...grants, { ...target, writes: false, ...change }];
  }

  /** The picked tools that do more than read. A grant of one is of no use before changes are allowed too. */
  let writing = $state.raw<string[]>([]);

  function pick({ group, name, risk }: GroupToolRow): void {
    set({ group, tool: name }, {});
    if (risk !== 'reads') writing = [...writing, `${group}/${name}`];
  }
</script>

{#snippet line(target: Target, name: string, note: string)}
  {const grant = $derived(grants.find(isFor(target)))}
  {const connections = $derived(library.groups.find((group) => group.name === target.group)?.connections ?? [])}
  <tr>
    <td>
      <div class="row">
        <span class="clip" title={name}>{name}</span><span class="muted small grow">{note}</span>
        {#if grant && connections.length > 1}
          <Select
            label="Connection for {name}"
            labelHidden
            options={[
              ['', 'Default connection'],
              ...connections.map((each): [string, string] => [each.name, each.name]),
            ]}
            bind:value={() => grant.connection ?? '', (chosen) => set(target, { connection: chosen || undefined })}
          />
        {/if}
      </div>
    </td>
    <td class="box">
      <input
        type="checkbox"
        aria-label="Reads in {name}"
        bind:checked={() => grant !== undefined, (reads) => set(target, reads ? {} : undefined)}
      />
    </td>
    <td class="box">
      <input
        type="checkbox"
        aria-label="Changes in {name}"
        bind:checked={() => grant?.writes ?? false, (writes) => set(target, { writes })}
      />
    </td>
  </tr>
{/snippet}

<div class="stack">
  <table class="table">
    <thead><tr><th>Grants</th><th class="box">Reads</th><th class="box">Changes</th></tr></thead>
    <tbody>
      {#each library.allGroups as { name, tools } (name)}
        {@render line({ group: name }, name, plural(tools, 'tool'))}
      {:else}
        <tr><td colspan="3" class="muted">There is no group yet. You can give grants later.</td></tr>
      {/each}
      {#each grants.filter(({ tool }) => tool) as { group, tool, writes } (`${group}/${tool}`)}
        {const address = $derived(`${group}/${tool}`)}
        {@render line({ group, tool }, address, !writes && writing.includes(address) ? 'needs “Changes”' : '')}
      {/each}
    </tbody>
  </table>
  {#if library.groups.length > 0}
    <ToolPicker {pick} />
  {/if}
  {#if library.allGroups.length > 0}
    <p class="small muted">
      A group’s grant also covers what is published later. A call that deletes, or whose risk is undeclared, asks you
      each time.
    </p>
  {/if}
</div>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }
  .table .box {
    width: 64px;
    padding: 0;
    text-align: center;
  }
  .small.grow {
    flex-shrink: 0;
    white-space: nowrap;
  }
  td :global(select) {
    width: 150px;
    height: 24px;
    font-size: 12px;
  }
  input {
    vertical-align: middle;
  }
</style>
