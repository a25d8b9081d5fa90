<!-- @component A dialog that closes when `submit` succeeds, and otherwise stays open with what was typed. -->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Failure } from '../app/api.ts';
  import { Task } from '../app/async.svelte.ts';
  import FailureNotice from './FailureNotice.svelte';

  interface Props {
    title: string;
    description: string;
    action: string;
    danger?: boolean;
    ready?: boolean;
    wide?: boolean;
    /** Giving `'stay'` keeps the dialog open, for a form with a further step. */
    submit: () => Promise<unknown>;
    close: () => void;
    children?: Snippet<[Failure | undefined]>;
  }

  const {
    title,
    description,
    action,
    danger = false,
    ready = true,
    wide = false,
    submit,
    close,
    children,
  }: Props = $props();
  const task = new Task();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => submit().then((outcome) => outcome === 'stay' || close()));
  }
</script>

<Dialog.Root bind:open={() => true, () => task.busy || close()}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-overlay" />
    <Dialog.Content class={['dialog form', { wide }]} interactOutsideBehavior="ignore" preventScroll={false}>
      <form {onsubmit}>
        <div class="start stack">
          <Dialog.Title level={2} class="dialog-title">{title}</Dialog.Title>
          <Dialog.Description class="muted">{description}</Dialog.Description>
        </div>
        {#if children}
          <div class="middle"><div class="stack loose">{@render children(task.failure)}</div></div>
        {/if}
        <div class="end stack">
          <FailureNotice of={task.failure} />
          <div class="row">
            <span class="grow"></span>
            <button type="button" disabled={task.busy} onclick={close}>Cancel</button>
            <button class={danger ? 'danger' : 'primary'} disabled={!ready || task.busy}>{action}</button>
          </div>
        </div>
      </form>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  /* The title and the buttons stay in view, however long the form is. */
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(84vh - 2px);
  }
  .start {
    padding: 20px 20px 10px;
    text-wrap: pretty;
  }
  .middle {
    container-type: scroll-state;
    min-height: 50px;
    overflow-y: auto;
    scroll-padding-block: 12px;

    > div {
      padding: 9px 20px;
    }
  }
  /* A line marks each edge behind which there is more. */
  .middle::before,
  .middle::after {
    content: '';
    position: sticky;
    inset-block: 0;
    z-index: 1;
    display: block;
    height: 1px;
  }
  @container scroll-state(scrollable: top) {
    .middle::before {
      background: var(--line-strong);
    }
  }
  @container scroll-state(scrollable: bottom) {
    .middle::after {
      background: var(--line-strong);
    }
  }
  .end {
    gap: 12px;
    padding: 10px 20px 20px;
  }
  :global(.dialog-overlay) {
    position: fixed;
    inset: 0;
    z-index: 2;
    background: light-dark(#1b1c2240, #00000088);
  }
  :global(.dialog) {
    position: fixed;
    inset: 10vh 0 auto;
    z-index: 2;
    width: 500px;
    max-height: 84vh;
    margin: 0 auto;
    padding: 20px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    outline: none;
    background: var(--page);
    box-shadow: 0 16px 48px #00000033;
  }
  :global(.dialog.form) {
    padding: 0;
  }
  :global(.dialog.wide) {
    width: 720px;
  }
  :global(.dialog-title) {
    font-size: 15px;
    font-weight: 600;
  }
</style>
