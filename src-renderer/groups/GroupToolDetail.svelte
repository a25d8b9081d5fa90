<script lang="ts">
  import { ask, type GroupToolRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import ToolDetail from '../tools/ToolDetail.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';

  const { group, row, close }: { group: string; row: GroupToolRow; close: () => void } = $props();
  const tool = new Query(() => ask('library.tool', { group, name: row.name, version: row.version }));
</script>

<ToolDetail {row} tool={tool.value} {close}>
  <FailureNotice of={tool.failure} />
  <dl class="facts">
    <dt>State</dt>
    <dd>{row.state}</dd>
    <dt>Version</dt>
    <dd>{row.version}</dd>
  </dl>
</ToolDetail>
