<!-- @component Says what has been done. There is nothing left to cancel. -->
<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    description: string;
    close: () => void;
    children: Snippet;
  }

  const { title, description, close, children }: Props = $props();
</script>

<Dialog.Root bind:open={() => true, close}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-overlay" />
    <Dialog.Content class="dialog stack loose" interactOutsideBehavior="ignore" preventScroll={false}>
      <div class="stack">
        <Dialog.Title level={2} class="dialog-title">{title}</Dialog.Title>
        <Dialog.Description class="muted">{description}</Dialog.Description>
      </div>
      {@render children()}
      <div class="row"><span class="grow"></span><button class="primary" onclick={close}>Done</button></div>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>
