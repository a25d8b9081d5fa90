<!-- @component Puts the calls that wait for approval before the person, the oldest first. -->
<script lang="ts">
  import { ask, on, type ApprovalView } from '../app/api.ts';
  import ApprovalDialog from './ApprovalDialog.svelte';

  let waiting = $state.raw<ApprovalView[]>([]);

  async function refresh(): Promise<void> {
    waiting = await ask('app.approvals');
  }

  on('approvalsChanged', refresh);
  void refresh();
</script>

{#each waiting.slice(0, 1) as approval (approval.id)}
  <ApprovalDialog {approval} more={waiting.length - 1} />
{/each}
