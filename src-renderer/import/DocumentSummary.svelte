<script lang="ts">
  import type { OperationRow, Preview } from '../app/api.ts';
  import RiskView from '../risk/RiskView.svelte';
  import type { List } from '../tools/list.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { capital, plural } from '../ui/text.ts';
  import Diagnostics from './Diagnostics.svelte';
  import { importer } from './importer.svelte.ts';

  const UNFETCHED = {
    remote: {
      text: 'It refers to files on other servers, which have not been fetched.',
      action: 'Fetch them',
      leave: { remoteRefs: true },
    },
    private: {
      text: 'It refers to files on this computer or your own network. Fetch them only if you trust the document.',
      action: 'Fetch from private addresses',
      leave: { remoteRefs: true, allowPrivate: true },
    },
  };

  const { preview, list }: { preview: Preview; list: List<OperationRow> } = $props();
  const source = $derived(importer.state?.source);
  const { hints, outgoing, diagnostics } = $derived(preview);
</script>

<section class="sheet" aria-label="Document">
  {#if list.rows.length > 0}
    <div class="stack">
      <h2>Select what agents may use</h2>
      <p class="muted">Each operation that you tick becomes a tool. Click a row to see more of it.</p>
    </div>
  {/if}
  {#if preview.unfetched && source}
    {const { text, action, leave } = $derived(UNFETCHED[preview.unfetched])}
    <Notice kind="warning">
      <div class="stack">
        <p>{text}</p>
        <div><button onclick={() => importer.open({ ...source, ...leave })}>{action}</button></div>
      </div>
    </Notice>
  {:else if diagnostics.length > 0 && list.rows.length > 0}
    <Notice kind="warning">
      The document has {plural(diagnostics.length, 'fault')} outside its operations, listed below.
    </Notice>
  {/if}
  {#if list.rows.length > 0}<RiskView {list} subject="This API" />{/if}
  <div class="stack">
    <h3>Document</h3>
    <dl class="facts">
      <dt>Version</dt>
      <dd>{preview.version}</dd>
      <dt>Source</dt>
      <dd>{preview.location ?? (source?.kind === 'text' ? 'Pasted text' : 'A URL that is not kept')}</dd>
      <dt>Servers</dt>
      <dd>{hints.servers.slice(0, 5).join(', ') || 'None given'}</dd>
      <dt>Auth</dt>
      <dd>{capital(hints.auth.join(', or ')) || 'None given'}</dd>
    </dl>
  </div>
  <Diagnostics title="Faults in the document" {diagnostics} />
  {#if outgoing.length > 0}
    <details class="small muted">
      <summary>{plural(outgoing.length, 'webhook or callback', 'webhooks and callbacks')}</summary>
      <p>
        These are requests that the API sends, so they cannot be tools: {outgoing.map(({ name }) => name).join(', ')}.
      </p>
    </details>
  {/if}
</section>
