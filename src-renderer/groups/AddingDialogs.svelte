<!-- @component The dialogs that add to the library or set it up, which open from any page. -->
<script lang="ts">
  import { ask, type ServerSettings } from '../app/api.ts';
  import { library } from '../app/library.svelte.ts';
  import { navigation } from '../app/navigation.svelte.ts';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import ServerDialog from '../connections/ServerDialog.svelte';
  import WrittenDialog from '../editing/WrittenDialog.svelte';
  import { history } from '../history/history.svelte.ts';
  import ApplyManifestDialog from '../manifests/ApplyManifestDialog.svelte';
  import ServerSettingsDialog from '../settings/ServerSettingsDialog.svelte';
  import NameDialog from './NameDialog.svelte';

  const close = (): void => (navigation.adding = undefined);
  let isApplying = $state(false);
  let settings = $state.raw<ServerSettings>();

  provideCommands(() => [
    { id: 'applyManifest', label: 'Apply a manifest…', menu: 'File', run: () => (isApplying = true) },
    {
      id: 'serverSettings',
      label: 'Server settings…',
      menu: 'File',
      keys: 'CmdOrCtrl+,',
      run: () => history.reporting(async () => (settings = await ask('library.serverSettings'))),
    },
  ]);
</script>

{#if navigation.adding === 'group'}
  <NameDialog {close} />
{:else if navigation.adding === 'server'}
  <ServerDialog {close} />
{:else if navigation.adding === 'tool'}
  <WrittenDialog group={library.groups.find(({ name }) => navigation.isAt('group', name))?.name} {close} />
{:else if isApplying}
  <ApplyManifestDialog close={() => (isApplying = false)} />
{:else if settings}
  <ServerSettingsDialog stored={settings} close={() => (settings = undefined)} />
{/if}
