<!-- @component Offers the server's settings on every page. -->
<script lang="ts">
  import { ask, type ServerSettings } from '../app/api.ts';
  import { provideCommands } from '../commands/registry.svelte.ts';
  import { history } from '../history/history.svelte.ts';
  import ServerSettingsDialog from './ServerSettingsDialog.svelte';

  let stored = $state.raw<ServerSettings>();

  provideCommands(() => [
    {
      id: 'serverSettings',
      label: 'Server settings…',
      menu: 'File',
      keys: 'CmdOrCtrl+,',
      run: () => history.reporting(async () => (stored = await ask('library.serverSettings'))),
    },
  ]);
</script>

{#if stored}<ServerSettingsDialog {stored} close={() => (stored = undefined)} />{/if}
