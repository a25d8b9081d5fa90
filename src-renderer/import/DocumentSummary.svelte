<script lang="ts">
  import type { OperationRow, Preview } from '../app/api.ts';
  import RiskView from '../risk/RiskView.svelte';
  import type { List } from '../tools/list.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/text.ts';
  import Diagnostics from './Diagnostics.svelte';
  import { importer } from './importer.svelte.ts';

  const { preview, list }: { preview: Preview; list: List<OperationRow> } = $props();
  const source = $derived(importer.state?.source);
  const { hints, outgoing } = $derived(preview);
</script>

<section class="sheet" aria-label="Document">
  <div class="stack">
    <h2>Select what agents may use</h2>
    <p class="muted">Each operation that you select becomes a tool. Click a row to see what it takes.</p>
  </div>
  {#if preview.lacksRemote && source}
    <Notice kind="warning">
      <div class="stack">
        <p>It refers to files on other servers, which have not been fetched.</p>
        <div><button onclick={() => importer.open({ ...source, remoteRefs: true })}>Fetch them</button></div>
      </div>
    </Notice>
  {/if}
  <RiskView {list} subject="This API" />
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
      <dd>{hints.auth.join(', ') || 'None given'}</dd>
    </dl>
  </div>
  <Diagnostics title="Faults in the document" diagnostics={preview.diagnostics} />
  {#if outgoing.length > 0}
    <details class="small muted">
      <summary>{plural(outgoing.length, 'webhook or callback', 'webhooks and callbacks')}</summary>
      <p>
        These are requests that the API sends, so they cannot be tools: {outgoing.map(({ name }) => name).join(', ')}.
      </p>
    </details>
  {/if}
</section>
