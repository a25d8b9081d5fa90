<script lang="ts">
  import { FlaskConical, FolderOpen } from '@lucide/svelte';
  import icon from '../../resources/icon.svg';
  import { importer } from '../import/importer.svelte.ts';

  const STEPS = [
    ['Select', 'See what reads, changes or deletes, and pick some.'],
    ['Connect', 'Give the API’s address. Its secret goes into your keychain.'],
    ['Grant', 'Add an agent. It calls the tools, and never sees the secret.'],
  ];
</script>

<div class="welcome">
  <img src={icon} alt="" width="64" height="64" />
  <h1>Turn an API into tools for your agents</h1>
  <p class="muted">Open an OpenAPI or Swagger document, in JSON or YAML, or drop one on this window.</p>
  <div class="actions row">
    <button class="primary" onclick={() => importer.chooseFile()}><FolderOpen />Open a document</button>
    <button onclick={() => importer.openSample()}><FlaskConical />Try the sample API</button>
  </div>
  <ol>
    {#each STEPS as [title, text], index (title)}
      <li>
        <strong><span class="muted">{index + 1}</span> {title}</strong>
        <p class="muted">{text}</p>
      </li>
    {/each}
  </ol>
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
  span {
    margin-right: 4px;
  }
</style>
