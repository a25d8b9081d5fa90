<!-- @component Reads a group's source again, and shows what would change before anything is stored. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, type RefreshView } from '../app/api.ts';
  import { Query, Task } from '../app/async.svelte.ts';
  import { library } from '../app/library.svelte.ts';
  import { history } from '../history/history.svelte.ts';
  import { List } from '../tools/list.svelte.ts';
  import ToolList from '../tools/ToolList.svelte';
  import Blank from '../ui/Blank.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Split from '../ui/Split.svelte';
  import { plural } from '../ui/text.ts';
  import PlanNotes from './PlanNotes.svelte';
  import SideBySide from './SideBySide.svelte';

  const { name, close }: { name: string; close: () => void } = $props();
  // The source is read once, and not again at each change of the library.
  const group = untrack(() => name);
  const isFirst = untrack(() => library.groups.find((each) => each.name === group)?.tools === 0);
  const review = new Query(() => ask('library.reviewRefresh', { group }));
  const list = new List<RefreshView['rows'][number]>(() => review.value?.rows ?? [], {
    key: (row) => row.name,
    title: (row) => row.name,
    note: ({ note }) => note,
    mark: ({ action, breaking }) => (breaking ? 'breaking' : action),
  });
  const row = $derived(list.current ?? list.shown[0]);
  const comparison = new Query(async () => row && ask('library.compareRefreshed', { group, name: row.name }));
  const stored = $derived(list.rows.filter(({ action }) => action === 'create' || action === 'update').length);
  const breaking = $derived(list.rows.filter((each) => each.breaking).length);
  const task = new Task();

  function save(publish: boolean): Promise<void> {
    const label = `${publish ? 'Published' : 'Saved'} ${plural(stored, publish ? 'tool' : 'draft')}`;
    return task.run(() => history.perform(label, () => ask('library.saveRefresh', { group, publish })).then(close));
  }
</script>

<Page title="{isFirst ? 'Tools of' : 'Refresh'} {group}" subtitle="No tool is stored before you save">
  <Loaded query={review} what="source">
    {#if list.rows.length === 0}
      <Blank title="Nothing has changed" text="Every tool is as its source says." />
    {:else}
      <Split name="changes" sizes={[52, 30, 62]}>
        {#snippet left()}<ToolList {list} label="changes" />{/snippet}
        {#snippet right()}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
          <section class="sheet" aria-label="Change" tabindex="0">
            <FailureNotice of={task.failure ?? comparison.failure} />
            <PlanNotes plan={review.value!} />
            {#if row}
              <h2>{row.name}</h2>
              {#if comparison.value}
                <SideBySide comparison={comparison.value} before="Stored" after="Version {review.value!.version}" />
              {:else if row.note}
                <Notice kind="info">{row.note}</Notice>
              {/if}
            {/if}
          </section>
        {/snippet}
      </Split>
    {/if}
  </Loaded>
  {#snippet footer()}
    <span class="muted clip grow">
      {#if stored > 0}
        {plural(stored, 'tool')} to save{breaking > 0 ? `, ${breaking} with breaking changes` : ''}.
        {isFirst ? '' : 'Your edits stay.'}
      {/if}
    </span>
    <button disabled={task.busy} onclick={close}>{stored > 0 ? 'Cancel' : 'Close'}</button>
    {#if stored > 0}
      <button disabled={task.busy} onclick={() => save(true)}>Save and publish</button>
      <button class="primary" disabled={task.busy} onclick={() => save(false)}>Save as drafts</button>
    {/if}
  {/snippet}
</Page>
