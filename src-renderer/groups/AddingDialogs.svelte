<script lang="ts">
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import ServerDialog from '../connections/ServerDialog.svelte';
  import WrittenDialog from '../editing/WrittenDialog.svelte';
  import Settings from '../settings/Settings.svelte';
  import NameDialog from './NameDialog.svelte';

  const close = (): void => (navigation.adding = undefined);
</script>

<Settings />
{#if navigation.adding === 'group'}
  <NameDialog {close} />
{:else if navigation.adding === 'server'}
  <ServerDialog {close} />
{:else if navigation.adding === 'tool'}
  <WrittenDialog group={library.groups.find(({ name }) => navigation.isAt('group', name))?.name} {close} />
{/if}
