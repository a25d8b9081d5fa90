<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type AgentView } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import FormDialog from '../ui/FormDialog.svelte';
  import GrantFields from './GrantFields.svelte';

  const { agent, close }: { agent: AgentView; close: () => void } = $props();
  let grants = $state.raw(untrack(() => agent.grants));

  async function submit(): Promise<void> {
    await ask('library.setGrants', { name: agent.name, grants });
    await library.refresh();
  }
</script>

<FormDialog title="Grants of {agent.name}" description="They hold from its next call." action="Save" {submit} {close}>
  <GrantFields bind:grants />
</FormDialog>
