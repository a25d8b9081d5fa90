<!-- @component Adds another MCP server as a source. A command is shown as it will run before it does. -->
<script lang="ts">
  import { ask, type Input } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segments from '../ui/Segments.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import ConnectionFields from './ConnectionFields.svelte';
  import { ConnectionForm } from './form.svelte.ts';

  const WAYS = ['At a URL', 'A command on this computer'] as const;

  const { close }: { close: () => void } = $props();
  const form = new ConnectionForm({ servers: [], auth: [] }, () => undefined);
  const command = $state({ program: '', args: '', env: '' });
  let way = $state<(typeof WAYS)[number]>('At a URL');
  let name = $state('');

  const isCommand = $derived(way !== 'At a URL');
  const server = $derived<Input<'library.checkServer'>>({
    name: name.trim() || undefined,
    reach: isCommand ? { ...command } : form.choice(),
  });
  /** It holds for what was typed when it was shown. */
  let shown = $derived.by<string | undefined>(() => void server);

  async function submit(): Promise<'stay' | undefined> {
    if (isCommand && !shown) {
      shown = await ask('library.checkServer', server);
      return 'stay';
    }
    const { group, isListed } = await ask('library.registerServer', server);
    await library.refresh();
    navigation.place = { page: 'group', name: group, isNew: isListed };
  }
</script>

<FormDialog
  title="Add an MCP server"
  description="It becomes a group. You review its tools next, and no agent sees them before you publish."
  action={!isCommand ? 'Connect' : shown ? 'Run it' : 'Show the command'}
  {submit}
  {close}
>
  {#snippet children(failure)}
    <Field label="Group" field="group" {failure} placeholder="What the server calls itself" bind:value={name} />
    <Segments label="Where the server is" options={WAYS} bind:value={way} />
    {#if isCommand}
      <Field label="Program" required placeholder="npx" bind:value={command.program} />
      <TextArea
        label="Arguments"
        class="mono"
        hint="One on each line. No shell reads them."
        bind:value={command.args}
      />
      <TextArea
        label="Environment"
        class="mono"
        hint="NAME=VALUE on each line, or NAME to pass one on. A value that looks like a credential goes into the keychain."
        bind:value={command.env}
      />
      {#if shown}
        <div {@attach (notice) => notice.scrollIntoView()}>
          <Notice kind="warning">
            This will run as you, now and whenever its tools are called: <code>{shown}</code>
          </Notice>
        </div>
      {/if}
    {:else}
      <ConnectionFields {form} {failure} isMcp />
    {/if}
  {/snippet}
</FormDialog>
