<!-- @component Adds another MCP server as a source. A command is shown as it will run before it does. -->
<script lang="ts">
  import { ask } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Segments from '../ui/Segments.svelte';
  import { CommandForm } from './command-form.svelte.ts';
  import CommandFields from './CommandFields.svelte';
  import ConnectionFields from './ConnectionFields.svelte';
  import { ConnectionForm } from './form.svelte.ts';

  const WAYS = ['At a URL', 'A command on this computer'] as const;

  const { close }: { close: () => void } = $props();
  const connection = new ConnectionForm({ servers: [], auth: [], schemes: [] }, () => undefined);
  const command = new CommandForm();
  let way = $state<(typeof WAYS)[number]>('At a URL');
  let name = $state('');
  const isCommand = $derived(way !== 'At a URL');

  async function submit(): Promise<'stay' | undefined> {
    if (isCommand && !command.shown) return command.show().then(() => 'stay');
    const reach = (isCommand ? command : connection).choice();
    const { group, isListed } = await ask('library.registerServer', { name: name.trim() || undefined, reach });
    await library.refresh();
    navigation.place = { page: 'group', name: group, isNew: isListed };
  }
</script>

<FormDialog
  title="Add an MCP server"
  description="It becomes a group. You review its tools next, and no agent sees them before you publish."
  action={!isCommand ? 'Connect' : command.shown ? 'Run it' : 'Show the command'}
  {submit}
  {close}
>
  {#snippet children(failure)}
    <Field label="Group" field="group" {failure} placeholder="What the server calls itself" bind:value={name} />
    <Segments label="Where the server is" options={WAYS} bind:value={way} />
    {#if isCommand}
      <CommandFields form={command} {failure} />
    {:else}
      <ConnectionFields form={connection} {failure} isMcp />
    {/if}
  {/snippet}
</FormDialog>
