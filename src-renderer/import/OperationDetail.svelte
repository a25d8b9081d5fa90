<script lang="ts">
  import { ask, type OperationRow } from '../app/api.ts';
  import { Query } from '../app/async.svelte.ts';
  import ToolDetail from '../tools/ToolDetail.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import Diagnostics from './Diagnostics.svelte';

  const { row, close }: { row: OperationRow; close: () => void } = $props();
  const detail = new Query(() => ask('import.operation', row.index));
</script>

<ToolDetail {row} tool={detail.value?.tool} {close}>
  <FailureNotice of={detail.failure} />
  <Diagnostics
    title={row.status === 'ready' ? 'Notes' : `Why it is ${row.status}`}
    kind={row.status === 'ready' ? 'info' : 'warning'}
    diagnostics={detail.value?.diagnostics ?? []}
  />
</ToolDetail>
