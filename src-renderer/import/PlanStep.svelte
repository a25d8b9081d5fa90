<script lang="ts">
  import type { Review } from '../app/api.ts';
  import { countAreas } from '../risk/areas.ts';
  import Verdict from '../risk/Verdict.svelte';
  import { List } from '../tools/list.svelte.ts';
  import ToolList from '../tools/ToolList.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Split from '../ui/Split.svelte';
  import { capital, plural } from '../ui/text.ts';
  import Manifest from './Manifest.svelte';
  import type { UnsavedImport } from './unsaved-import.svelte.ts';

  const { unsaved, plan }: { unsaved: UnsavedImport; plan: Review } = $props();
  const rows = $derived(plan.plan.map((row) => ({ ...row, name: row.tool })));
  const stored = $derived(rows.filter(({ action }) => action === 'create' || action === 'update'));
  const list = new List(() => rows, {
    key: ({ name, method, path }) => `${name} ${method} ${path}`,
    title: ({ name }) => name,
    note: ({ note, path }) => note || path,
    mark: ({ action }) => action,
  });
  let tab = $state<'Plan' | 'Manifest'>('Plan');
</script>

<Split name="list">
  {#snippet left()}
    <Panel label="Review" tabs={['Plan', 'Manifest']} bind:tab>
      {#if tab === 'Plan'}<ToolList {list} label="planned tools" />{:else}<Manifest {unsaved} group={plan.group} />{/if}
    </Panel>
  {/snippet}
  {#snippet right()}
    <section class="sheet" aria-label="Plan" tabindex="-1" {@attach (section) => section.focus()}>
      <h2>{stored.length > 0 ? `Save ${plural(stored.length, 'tool')}` : 'No tool changes'} in {plan.group}</h2>
      {#if unsaved.task.failure}
        <Notice kind="failure"><strong>Nothing was saved.</strong> {unsaved.task.failure.message}</Notice>
      {/if}
      {#each plan.warnings as warning (warning)}<Notice kind="warning">{warning}</Notice>{/each}
      {#if list.current?.note}<Notice kind="info"><code>{list.current.name}</code>: {list.current.note}</Notice>{/if}
      {#if stored.length > 0}<Verdict subject="They" resources={countAreas(stored, 'By resource')} />{/if}
      <div class="stack">
        <h3>Connection</h3>
        <dl class="facts">
          <dt>Base URL</dt>
          <dd>
            {plan.baseUrls.join(', ')}
            {#if plan.allowPrivate}<p class="small muted">Private addresses are allowed.</p>{/if}
          </dd>
          <dt>Auth</dt>
          <dd>{capital(plan.auth.join(', or ')) || 'None'}</dd>
          {#if plan.headers.length > 0}
            <dt>Headers</dt>
            <dd>{plan.headers.join(', ')}</dd>
          {/if}
          {#each plan.secrets as { secret, origin }, index (index)}
            <dt>Secret</dt>
            <dd>From {secret}, sent to <strong>{origin}</strong></dd>
          {/each}
        </dl>
      </div>
      {#if plan.changes.length > 0}
        <div class="stack">
          <h3>Other changes</h3>
          {#each plan.changes as change (change)}<p>{change}</p>{/each}
        </div>
      {/if}
      <Checkbox
        label="Publish now"
        hint="Agents see only tools that are published and granted to them. Drafts can be published later."
        bind:checked={unsaved.publish}
      />
    </section>
  {/snippet}
</Split>
