<script lang="ts">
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
</script>

{#snippet line(target: Target, name: string, note: string)}
  {const grant = $derived(grants.find(isFor(target)))}
  {const connections = $derived(library.groups.find((group) => group.name === target.group)?.connections ?? [])}
  <tr>
    <td>
      <div class="row">
        <span class="clip">{name}</span><span class="muted small grow">{note}</span>
        {#if grant && connections.length > 1}
          <Select
            label="Connection for {name}"
            labelHidden
            options={[['', 'The default'], ...connections.map((each): [string, string] => [each.name, each.name])]}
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
      {#each grants.filter(({ tool }) => tool) as { group, tool } (`${group}/${tool}`)}
        {@render line({ group, tool }, `${group}/${tool}`, '')}
      {/each}
    </tbody>
  </table>
  {#if library.groups.length > 0}
    <ToolPicker pick={({ group, name }) => set({ group, tool: name }, {})} />
  {/if}
  <p class="small muted">
    A grant of a group covers its published tools, also those published later. Any tool that does more than read needs
    “Changes”, a single one too. A tool that deletes, or whose risk is undeclared, needs your approval at each call, and
    is refused while Toolrack is not running.
  </p>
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
    width: 112px;
    height: 24px;
    font-size: 12px;
  }
  input {
    vertical-align: middle;
  }
</style>
