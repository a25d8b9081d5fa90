<script lang="ts">
  import { ask, type Result } from '../app/api.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import ReportDialog from '../ui/ReportDialog.svelte';
  import Select from '../ui/Select.svelte';
  import { plural } from '../ui/text.ts';

  const { group, connections, close }: { group: string; connections: string[]; close: () => void } = $props();
  let withServer = $state(false);
  let readOnly = $state(false);
  let connection = $derived(connections[0] ?? '');
  let done = $state.raw<{ folder: string } & Result<'library.exportGroup'>>();

  async function submit(): Promise<'stay'> {
    const folder = await ask('app.chooseFolder', { title: 'Export to a folder' });
    if (folder === undefined) return 'stay';
    const choice = { group, folder, connection: connection || undefined, readOnly, withServer };
    done = { folder, ...(await ask('library.exportGroup', choice)) };
    return 'stay';
  }
</script>

{#if done}
  <ReportDialog
    title="Exported {plural(done.tools.length, 'tool')}"
    description="They are in {done.folder}, and read these environment variables."
    {close}
  >
    <ul class="stack">
      {#each done.variables as { name, holds } (name)}<li>
          <code>{name}</code> <span class="muted">{holds}</span>
        </li>{/each}
    </ul>
    {#if withServer}
      <p>In that folder, run <code>npm install</code>. Then <code>node server.mjs</code> serves over stdio.</p>
    {/if}
    {#each done.skipped as { tool, reason } (tool)}<Notice kind="warning">Skipped {tool}: {reason}</Notice>{/each}
    {#each done.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
  </ReportDialog>
{:else}
  <FormDialog
    title="Export {group} as TypeScript"
    description="One file a tool, with your edits and no secret. A file that is already there is never overwritten."
    action="Choose a folder…"
    {submit}
    {close}
  >
    {#if connections.length > 1}
      <Select label="Connection" options={connections.map((name) => [name, name])} bind:value={connection} />
    {/if}
    <Checkbox label="Only tools that read" hint="Exported tools have no approval step." bind:checked={readOnly} />
    <Checkbox
      label="Add a server"
      hint="An entry point and a package.json, so that the folder runs as an MCP server. An xmcp project needs neither."
      bind:checked={withServer}
    />
  </FormDialog>
{/if}
