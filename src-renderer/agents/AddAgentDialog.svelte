<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import GrantFields from './GrantFields.svelte';
  import type { Grant } from './grants.ts';

  const { group, close }: { group?: string; close: () => void } = $props();
  let name = $state('');
  let grants = $state.raw<Grant[]>(untrack(() => (group ? [{ group, writes: false }] : [])));

  async function submit(): Promise<void> {
    const added = await ask('library.addAgent', { name: name.trim(), grants });
    await library.refresh();
    navigation.place = { page: 'agent', ...added };
  }
</script>

<FormDialog
  title="Add an agent"
  description="An agent has its own token, and can call only what you grant it."
  action="Add the agent"
  ready={name.trim() !== ''}
  {submit}
  {close}
>
  <Field label="Name" placeholder="claude-code" bind:value={name} />
  <GrantFields bind:grants />
</FormDialog>
