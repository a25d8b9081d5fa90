<!-- @component Edits the grants on whole groups. Grants on single tools, which the command can make, stay as they are. -->
<script lang="ts">
  import { library } from '../app/library.svelte.ts';
  import { plural } from '../ui/text.ts';
  import { singleTools, wholeGrant, type Grant } from './grants.ts';

  let { grants = $bindable() }: { grants: Grant[] } = $props();

  function set(group: string, reads: boolean, writes: boolean): void {
    const others = grants.filter((grant) => grant.group !== group || grant.tool !== undefined);
    grants = reads ? [...others, { group, writes }] : others;
  }
</script>

<div class="stack">
  <table>
    <thead><tr><th>Grants</th><th>Reads</th><th>Changes</th></tr></thead>
    <tbody>
      {#each library.groups as { name, tools } (name)}
        {const grant = $derived(wholeGrant(grants, name))}
        {const singles = $derived(singleTools(grants, name))}
        <tr>
          <td>
            {name}
            <span class="muted small">{plural(tools, 'tool')}{singles > 0 ? `, ${singles} granted singly` : ''}</span>
          </td>
          <td>
            <input
              type="checkbox"
              aria-label="Reads in {name}"
              bind:checked={() => grant !== undefined, (reads) => set(name, reads, false)}
            />
          </td>
          <td>
            <input
              type="checkbox"
              aria-label="Changes in {name}"
              bind:checked={() => grant?.writes ?? false, (writes) => set(name, true, writes)}
            />
          </td>
        </tr>
      {:else}
        <tr><td colspan="3" class="muted">There is no group yet. You can give grants later.</td></tr>
      {/each}
    </tbody>
  </table>
  <p class="small muted">
    A grant covers a group’s published tools, also those published later. A tool that deletes, or whose risk is
    undeclared, needs a person’s approval at each call. Toolrack cannot ask for that yet, so such calls are refused.
  </p>
</div>

<style>
  table {
    border-collapse: collapse;
  }
  th {
    font-weight: 500;
    text-align: left;
  }
  :is(th, td) {
    height: 32px;
    padding: 0;
    border-bottom: 1px solid var(--line);

    &:not(:first-child) {
      width: 72px;
      text-align: center;
    }
  }
  span {
    margin-left: 6px;
  }
  input {
    vertical-align: middle;
  }
</style>
