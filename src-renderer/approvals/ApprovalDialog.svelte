<script lang="ts">
  import { AlertDialog } from 'bits-ui';
  import { onMount } from 'svelte';
  import { ask, type ApprovalView } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import RiskBadge from '../tools/RiskBadge.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';

  /** A click that was meant for what stood here before must not approve this. */
  const PAUSE_MS = 700;

  const { approval, more }: { approval: ApprovalView; more: number } = $props();
  const task = new Task();
  const opened = Date.now();
  let now = $state(opened);
  let request = $state<HTMLElement>();
  const seconds = $derived(Math.max(0, Math.ceil((approval.expires - now) / 1000)));

  onMount(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });

  function answer(approve: boolean): void {
    void task.run(() => ask('app.answerApproval', { id: approval.id, approve }));
  }

  /** The person may be typing, so no button gets the focus. */
  function focusRequest(event: Event): void {
    event.preventDefault();
    request?.focus();
  }
</script>

<AlertDialog.Root bind:open={() => true, () => answer(false)}>
  <AlertDialog.Portal>
    <AlertDialog.Overlay class="dialog-overlay approval" />
    <AlertDialog.Content class="dialog approval stack loose" preventScroll={false} onOpenAutoFocus={focusRequest}>
      <div class="stack">
        <div class="row">
          <AlertDialog.Title level={2} class="dialog-title grow">Send this request?</AlertDialog.Title>
          <RiskBadge risk={approval.risk} />
        </div>
        <AlertDialog.Description class="muted">
          <b>{approval.agent}</b> wants to call <b>{approval.tool}</b>. Secrets are masked.
        </AlertDialog.Description>
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long request is scrolled with the keys) -->
      <pre bind:this={request} role="region" aria-label="Request" tabindex="0">{approval.request}</pre>
      <FailureNotice of={task.failure} />
      <div class="row">
        <span class="grow small muted">
          No answer in {seconds} s means no.{more > 0 ? ` ${more} more waiting.` : ''}
        </span>
        <button disabled={task.busy} onclick={() => answer(false)}>Deny</button>
        <button class="danger" disabled={task.busy || now - opened < PAUSE_MS} onclick={() => answer(true)}>
          Approve once
        </button>
      </div>
    </AlertDialog.Content>
  </AlertDialog.Portal>
</AlertDialog.Root>

<style>
  /* Above any other dialog. */
  :global(.approval:is(.dialog, .dialog-overlay)) {
    z-index: 3;
  }
  :global(.dialog.approval) {
    width: 620px;
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
  pre {
    max-height: 46vh;
    padding: 10px 12px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
    background: var(--side);
    font-size: 12px;
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
  pre::first-line {
    font-weight: 600;
  }
</style>
