<script lang="ts">
  import { Check, Copy } from '@lucide/svelte';
  import { ask } from '../app/api.ts';

  /** `what` completes the button's name, as in "Copy the token". */
  const { text, what }: { text: string; what: string } = $props();
  let copied = $state<string>();

  async function copy(): Promise<void> {
    await ask('app.copy', text);
    copied = text;
    setTimeout(() => (copied = undefined), 1500);
  }
</script>

<button type="button" class="quiet icon" aria-label="Copy {what}" title="Copy {what}" onclick={copy}>
  {#if copied === text}<Check />{:else}<Copy />{/if}
</button>
