<script lang="ts">
  import { ClipboardPaste, FlaskConical, FolderOpen, Link } from '@lucide/svelte';
  import icon from '../../resources/icon.svg';
  import { isDialogOpen, isInText, keysText } from '../commands/keys.ts';
  import { runCommand } from '../commands/registry.svelte.ts';
  import { importer } from '../import/importer.svelte.ts';
  import { isUrl } from '../import/source.ts';
  import { recent } from './recent.svelte.ts';
  import RecentList from './RecentList.svelte';

  const STEPS = [
    ['Select', 'See what reads, changes or deletes, and pick some.'],
    ['Connect', 'Give the API’s address. Its secret goes into your keychain.'],
    ['Grant', 'Add an agent. It calls the tools, and never sees the secret.'],
  ];

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (isInText(event) || text.trim() === '' || isDialogOpen()) return;
    // A URL is shown first: the clipboard may hold any link, and opening it makes a request.
    if (isUrl(text)) importer.typing = { kind: 'url', url: text.trim() };
    else importer.open({ kind: 'text', text });
  }
</script>

<svelte:window {onpaste} />

<div class="welcome">
  <img src={icon} alt="" width="64" height="64" />
  <h1>Turn an API into tools for your agents</h1>
  <p class="muted">Open an OpenAPI or Swagger document, in JSON or YAML, or drop or paste one here.</p>
  <div class="actions row">
    <button class="primary" onclick={() => importer.chooseFile()}><FolderOpen />Open a document</button>
    <button onclick={() => runCommand('openUrl')}><Link />Open a URL</button>
    <button onclick={() => runCommand('openText')}><ClipboardPaste />Paste</button>
    <button onclick={() => importer.openSample()}><FlaskConical />Try the sample API</button>
  </div>
  {#if recent.locations.length > 0}<RecentList />{:else}<ol>
      {#each STEPS as [title, text], index (title)}
        <li>
          <strong><span class="muted">{index + 1}</span> {title}</strong>
          <p class="muted">{text}</p>
        </li>
      {/each}
    </ol>{/if}
  <button class="palette quiet small" onclick={() => runCommand('palette')}>
    All commands <kbd>{keysText('CmdOrCtrl+K')}</kbd>
  </button>
</div>

<style>
  .welcome {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
    height: 100%;
    padding: 24px 24px 8vh;
  }
  h1 {
    margin-top: 12px;
    font-size: 20px;
    letter-spacing: -0.015em;
  }
  .actions {
    margin: 18px 0 44px;

    button {
      height: 32px;
      padding: 0 14px;
    }
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 196px));
    gap: 24px;
  }
  li {
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-size: 12.5px;
  }
  .palette {
    margin-top: 28px;
    font-weight: 400;
  }
  span {
    margin-right: 4px;
  }
</style>
